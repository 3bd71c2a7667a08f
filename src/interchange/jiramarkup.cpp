#include "interchange/jiramarkup.h"

#include <QRegularExpression>

namespace dd {

namespace {

using AccountNames = QHash<QString, QString>;

/// Replaces each match by what `change` makes of it, and what lies between by what `rest` makes of that.
template <class Change, class Rest = std::identity>
QString rewritten(const QString &text, const QRegularExpression &form, const Change &change,
                  const Rest &rest = {})
{
    QString result;
    qsizetype done = 0;
    for (const auto &match : form.globalMatch(text)) {
        result += rest(text.mid(done, match.capturedStart() - done));
        result += change(match);
        done = match.capturedEnd();
    }
    return result.append(rest(text.mid(done)));
}

QString withInlineMarkup(const QString &line, const AccountNames &people)
{
    static const QRegularExpression form(
        R"(\{\{(?<code>.{1,500}?)\}\})"
        R"(|\[~(?:accountid:)?(?<person>[^\]\s]{1,200})\])"
        R"(|\[(?:(?<label>[^\[\]|]{0,500})\|)?(?<url>(?:https?|mailto):[^\]|\s]{1,2000})(?:\|[^\]]{0,100})?\](?!\())"
        R"(|(?:!|\[\^)(?<file>[^!|\s\[\]][^!|\[\]]{0,200}\.\w{2,5})(?:\|[^!]{0,200})?[!\]])"
        R"(|(?<bare>https?://\S+|`[^`]{1,500}`))"
        R"(|(?<![\w*\\])\*(?<bold>[^\s*](?:[^*]{0,500}[^\s*])?)\*(?![\w*]))"
        R"(|(?<!\S)-(?<struck>\w[^-]{0,200}\w)-(?![^\s.,;:!?]))"
        R"(|\{(?:color|panel)(?::[^}]{0,200})?\})",
        QRegularExpression::UseUnicodePropertiesOption);
    return rewritten(line, form, [&](const QRegularExpressionMatch &match) -> QString {
        if (const QString code = match.captured("code") + match.captured("file"); !code.isEmpty())
            return u'`' + code + u'`';
        if (const QString person = match.captured("person"); !person.isEmpty())
            return u'@' + people.value(person, person);
        if (const QString url = match.captured("url"), label = match.captured("label"); !url.isEmpty())
            return label.isEmpty() || label == url ? url : u'[' + label + "](" + url + u')';
        if (const QString bold = match.captured("bold"); !bold.isEmpty())
            return "**" + withInlineMarkup(bold, people) + "**";
        if (const QString struck = match.captured("struck"); !struck.isEmpty())
            return "~~" + struck + "~~";
        // A panel's title is its only text.
        return match.captured("bare") +
               match.captured().section("title=", 1).section(u'|', 0, 0).remove(u'}');
    });
}

QString withBlockMarkup(const QString &text, const AccountNames &people)
{
    static const QRegularExpression start(R"(^\s*(?:h([1-6])\.|(bq)\.|([*#]{1,8}|-))\s+)");
    QStringList lines = text.split(u'\n');
    for (QString &line : lines) {
        const auto match = start.match(line);
        QString prefix = match.capturedLength(1) > 0   ? QString(match.captured(1).toInt(), u'#') + u' '
                         : match.capturedLength(2) > 0 ? QStringLiteral("> ")
                                                       : QString();
        if (const QString levels = match.captured(3); !levels.isEmpty())
            prefix = QString(4 * (levels.size() - 1), u' ') + (levels.endsWith(u'#') ? "1. " : "- ");
        line = prefix + withInlineMarkup(line.mid(match.capturedLength()), people);
        if (line.startsWith("||")) {
            line.replace("||", "|");
            line += "\n|" + QString("---|").repeated(line.count(u'|') - 1);
        } else if (line.trimmed() == "----") {
            line = "\n---";
        }
    }
    return lines.join(u'\n');
}

} // namespace

QString markdownOfJiraMarkup(const QString &markup, const AccountNames &people)
{
    static const QRegularExpression block(
        R"(\{(code|noformat|quote)(?::([^}\n]{0,200}))?\}\n?(.*?)\n?(?:\{\1\}|\z)|```.*?(?:```|\z))",
        QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression language(R"(^\w+(?=\||$))");
    const auto change = [&](const QRegularExpressionMatch &match) -> QString {
        if (match.capturedLength(1) == 0)
            return match.captured();
        const QString before =
            match.capturedStart() == 0 || markup[match.capturedStart() - 1] == u'\n' ? "" : "\n";
        const QString after = markup.mid(match.capturedEnd(), 1) == "\n" ? "" : "\n";
        if (match.captured(1) == "quote")
            return before + "> " + markdownOfJiraMarkup(match.captured(3), people).replace("\n", "\n> ") +
                   u'\n' + after;
        const QString fence = match.captured(3).contains("```") ? "~~~~" : "```";
        return before + fence + language.match(match.captured(2)).captured() + u'\n' + match.captured(3) +
               u'\n' + fence + after;
    };
    return rewritten(markup, block, change,
                     [&](const QString &text) { return withBlockMarkup(text, people); })
        .trimmed();
}

} // namespace dd
