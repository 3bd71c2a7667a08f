#include "service/gate/markedtext.h"

#include "base/worddiff.h"

#include <QJsonObject>
#include <QRegularExpression>

#include <span>

namespace dd {

namespace {

using Words = std::vector<QStringView>;

Words wordsOf(const QString &text)
{
    static const QRegularExpression word(R"(\s+|\S+)");
    Words words;
    for (const auto &match : word.globalMatch(text))
        words.push_back(QStringView(text).mid(match.capturedStart(), match.capturedLength()));
    return words;
}

} // namespace

QJsonArray markedRuns(const QString &text, const std::optional<QString> &before,
                      const std::vector<Finding> &findings)
{
    std::vector<const Finding *> marks(static_cast<std::size_t>(text.size()));
    for (const bool invisible : {false, true}) {
        for (const Finding &finding : findings) {
            if ((finding.kind == Finding::Invisible) == invisible)
                std::fill_n(marks.begin() + finding.span.start, finding.span.length, &finding);
        }
    }
    QJsonArray runs;
    const bool isEdit = before && !before->isEmpty();
    for (const DiffPiece &piece : isEdit ? diffWords(wordsOf(*before), wordsOf(text))
                                         : std::vector<DiffPiece>{{DiffPiece::Kept, text}}) {
        if (piece.edit == DiffPiece::Removed) {
            runs << QJsonObject{{"text", revealed(piece.text.toString())}, {"edit", "removed"}, {"mark", ""}};
            continue;
        }
        const auto end = marks.begin() + (piece.text.end() - QStringView(text).begin());
        for (auto from = end - piece.text.size(); from != end;) {
            const Finding *mark = *from;
            const auto to = std::find_if(from, end, [mark](const Finding *other) { return other != mark; });
            const QString run = text.mid(from - marks.begin(), to - from);
            runs << QJsonObject{
                {"text", mark && mark->kind == Finding::Invisible ? spellInvisible(run) : run},
                {"edit", piece.edit == DiffPiece::Added ? "added" : ""},
                {"mark", mark ? mark->name() : ""}};
            from = to;
        }
    }
    return runs;
}

} // namespace dd
