#include "service/markedtext.h"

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

struct Piece {
    enum Edit : std::uint8_t { Kept, Added, Removed };
    Edit edit;
    QStringView text;
};

/// By longest common subsequence. Past a bound on the work, the middle counts as wholly replaced.
std::vector<Piece> diffWords(std::span<const QStringView> old, std::span<const QStringView> now)
{
    constexpr std::size_t MostCells = 4'000'000;
    std::vector<Piece> pieces;
    const auto add = [&](Piece::Edit edit, QStringView text) {
        if (!pieces.empty() && pieces.back().edit == edit)
            pieces.back().text = QStringView(pieces.back().text.begin(), text.end());
        else
            pieces.push_back({edit, text});
    };
    for (; !old.empty() && !now.empty() && old.front() == now.front();
         old = old.subspan(1), now = now.subspan(1))
        add(Piece::Kept, now.front());
    std::size_t tail = 0;
    while (tail < std::min(old.size(), now.size()) &&
           old[old.size() - 1 - tail] == now[now.size() - 1 - tail])
        ++tail;
    const std::size_t rows = old.size() - tail;
    const std::size_t columns = now.size() - tail;
    const bool compare = rows * columns <= MostCells;
    std::vector<std::uint16_t> common(compare ? (rows + 1) * (columns + 1) : 0);
    const auto at = [&](std::size_t i, std::size_t j) -> std::uint16_t & {
        return common[i * (columns + 1) + j];
    };
    // White space alone is no anchor, or every replaced sentence would come out as confetti.
    const auto same = [&](std::size_t i, std::size_t j) {
        return old[i] == now[j] && (!old[i].front().isSpace() ||
                                    (i + 1 < old.size() && j + 1 < now.size() && old[i + 1] == now[j + 1]));
    };
    for (std::size_t i = rows; compare && i-- > 0;) {
        for (std::size_t j = columns; j-- > 0;)
            at(i, j) = same(i, j) ? static_cast<std::uint16_t>(at(i + 1, j + 1) + 1)
                                  : std::max(at(i + 1, j), at(i, j + 1));
    }
    for (std::size_t i = 0, j = 0; i < rows || j < columns;) {
        const bool both = compare && i < rows && j < columns;
        const bool afterKept = !pieces.empty() && pieces.back().edit == Piece::Kept;
        if (both && (same(i, j) || (afterKept && old[i] == now[j]))) {
            add(Piece::Kept, now[j++]);
            ++i;
        } else if (i < rows && (!both || at(i + 1, j) >= at(i, j + 1))) {
            add(Piece::Removed, old[i++]);
        } else {
            add(Piece::Added, now[j++]);
        }
    }
    for (const QStringView word : now.last(tail))
        add(Piece::Kept, word);
    return pieces;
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
    for (const Piece &piece :
         isEdit ? diffWords(wordsOf(*before), wordsOf(text)) : std::vector<Piece>{{Piece::Kept, text}}) {
        if (piece.edit == Piece::Removed) {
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
                {"edit", piece.edit == Piece::Added ? "added" : ""},
                {"mark", mark ? mark->name() : ""}};
            from = to;
        }
    }
    return runs;
}

} // namespace dd
