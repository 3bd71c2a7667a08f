#include "service/gate/markedtext.h"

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

std::vector<MarkedRun> markedRuns(const QString &text, const std::optional<QString> &before,
                                  const std::vector<Finding> &findings)
{
    std::vector<const Finding *> marks(static_cast<std::size_t>(text.size()));
    for (const bool invisible : {false, true}) {
        for (const Finding &finding : findings) {
            if ((finding.kind == Finding::Invisible) == invisible)
                std::fill_n(marks.begin() + finding.span.start, finding.span.length, &finding);
        }
    }
    std::vector<MarkedRun> runs;
    const bool isEdit = before && !before->isEmpty();
    for (const DiffPiece &piece : isEdit ? diffWords(wordsOf(*before), wordsOf(text))
                                         : std::vector<DiffPiece>{{DiffPiece::Kept, text}}) {
        if (piece.edit == DiffPiece::Removed) {
            runs.push_back({revealed(piece.text.toString()), DiffPiece::Removed});
            continue;
        }
        const auto end = marks.begin() + (piece.text.end() - QStringView(text).begin());
        for (auto from = end - piece.text.size(); from != end;) {
            const Finding *mark = *from;
            const auto to = std::find_if(from, end, [mark](const Finding *other) { return other != mark; });
            const QString run = text.mid(from - marks.begin(), to - from);
            runs.push_back({mark ? mark->spelled(run) : run, piece.edit, mark ? mark->name() : ""});
            from = to;
        }
    }
    return runs;
}

} // namespace dd
