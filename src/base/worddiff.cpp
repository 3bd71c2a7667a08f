#include "base/worddiff.h"

namespace dd {

std::vector<DiffPiece> diffWords(std::span<const QStringView> old, std::span<const QStringView> now)
{
    constexpr std::size_t MostCells = 4'000'000;
    std::vector<DiffPiece> pieces;
    const auto add = [&](DiffPiece::Edit edit, QStringView text) {
        if (!pieces.empty() && pieces.back().edit == edit)
            pieces.back().text = QStringView(pieces.back().text.begin(), text.end());
        else
            pieces.push_back({edit, text});
    };
    for (; !old.empty() && !now.empty() && old.front() == now.front();
         old = old.subspan(1), now = now.subspan(1))
        add(DiffPiece::Kept, now.front());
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
        const bool afterKept = !pieces.empty() && pieces.back().edit == DiffPiece::Kept;
        if (both && (same(i, j) || (afterKept && old[i] == now[j]))) {
            add(DiffPiece::Kept, now[j++]);
            ++i;
        } else if (i < rows && (!both || at(i + 1, j) >= at(i, j + 1))) {
            add(DiffPiece::Removed, old[i++]);
        } else {
            add(DiffPiece::Added, now[j++]);
        }
    }
    for (const QStringView word : now.last(tail))
        add(DiffPiece::Kept, word);
    return pieces;
}

} // namespace dd
