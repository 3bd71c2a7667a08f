#include "intent/remarks.h"

#include "base/text.h"
#include "board/limits.h"

namespace dd {

namespace {

constexpr const char *ChoicesHeading = "\n\nChoices:\n";

} // namespace

Result<Intents> commentsFor(const std::string &issue, const std::string &text, Attention attention)
{
    if (utf16Length(text) > LongestReport)
        return fail(ErrorCode::TooLong,
                    Msg::tr("The text is too long: %1 characters, and the limit is %2.")
                        .arg(utf16Length(text))
                        .arg(LongestReport),
                    Msg::tr("Commit the details to a repository, and say where they are."));
    const auto most = static_cast<qsizetype>(limitOf(Field::Comment));
    Intents comments;
    QString rest = qs(trimmed(text));
    while (rest.size() > most) {
        qsizetype cut = rest[most].isLowSurrogate() ? most - 1 : most;
        for (const char *gap : {" ", "\n", "\n\n"}) {
            if (const qsizetype at = rest.lastIndexOf(gap, most); at > most / 2)
                cut = at;
        }
        comments.emplace_back(AddComment{issue, rest.left(cut).toStdString(), attention});
        rest = qs(trimmed(rest.mid(cut).toStdString()));
    }
    comments.emplace_back(AddComment{issue, rest.toStdString(), attention});
    return comments;
}

Result<std::string> withChoices(const std::string &question, std::span<const std::string> choices)
{
    DD_TRY(std::string text, cleanText(Field::Comment, question));
    if (choices.size() > MostChoices || std::ranges::any_of(choices, [](const std::string &choice) {
            return oneLine(choice).empty() || utf16Length(choice) > LongestChoice;
        }))
        return fail(ErrorCode::Usage,
                    Msg::tr("A question offers at most %1 choices, each of 1 to %2 characters.")
                        .arg(MostChoices)
                        .arg(LongestChoice));
    for (std::size_t i = 0; i < choices.size(); ++i)
        text += (i == 0 ? ChoicesHeading : "\n") + std::to_string(i + 1) + ". " + oneLine(choices[i]);
    return text;
}

QStringList choicesIn(std::string_view question)
{
    const std::size_t start = question.rfind(ChoicesHeading);
    if (start == std::string_view::npos)
        return {};
    QStringList choices;
    for (const QString &line :
         qs(question.substr(start + std::string_view(ChoicesHeading).size())).split(u'\n')) {
        const QString number = QStringLiteral("%1. ").arg(choices.size() + 1);
        if (!line.startsWith(number) || std::cmp_equal(choices.size(), MostChoices))
            return {};
        choices << line.mid(number.size());
    }
    return choices;
}

std::string_view withoutChoices(std::string_view question)
{
    return choicesIn(question).isEmpty() ? question : question.substr(0, question.rfind(ChoicesHeading));
}

} // namespace dd
