#include "desktop/code/coderows.h"

#include "base/worddiff.h"

namespace dd {

namespace {

/// How far the new lines of a hunk have slid against the old, going by how alike they start.
int bestShift(const FileChange &change, const Hunk &hunk)
{
    constexpr int Reach = 8;
    const int surplus = std::clamp(hunk.newCount - hunk.oldCount, -Reach, Reach);
    std::pair<qsizetype, int> best{0, 0};
    for (int shift = std::min(surplus, 0);
         shift <= std::max(surplus, 0) && std::min(hunk.oldCount, hunk.newCount) > 0; ++shift) {
        const QString &old = change.oldLines[hunk.oldStart - std::min(shift, 0)];
        const QString &now = change.newLines[hunk.newStart + std::max(shift, 0)];
        if (const qsizetype alike = std::ranges::mismatch(old, now).in1 - old.begin(); alike > best.first)
            best = {alike, shift};
    }
    return best.second;
}

void layOutFile(std::vector<CodeRow> &rows, int file, const FileChange &change, bool sideBySide,
                const QSet<int> &opened)
{
    constexpr int Context = 3;
    int oldLine = 0;
    int newLine = 0;
    const auto same = [&](int count) {
        for (; count > 0; --count)
            rows.push_back({CodeRow::Same, file, oldLine++, newLine++});
    };
    const auto stretch = [&](int until, int before, int after) {
        const int hidden = until - oldLine - before - after;
        if (hidden > 1 && !opened.contains(oldLine + before)) {
            same(before);
            rows.push_back({CodeRow::Gap, file, oldLine, newLine, hidden});
            oldLine += hidden;
            newLine += hidden;
        }
        same(until - oldLine);
    };
    for (const Hunk &hunk : change.hunks) {
        stretch(hunk.oldStart, &hunk == &change.hunks.front() ? 0 : Context, Context);
        const auto old = [&](int i) { return i >= 0 && i < hunk.oldCount ? hunk.oldStart + i : -1; };
        const auto now = [&](int i) { return i >= 0 && i < hunk.newCount ? hunk.newStart + i : -1; };
        const int shift = bestShift(change, hunk);
        for (int i = 0; i < (sideBySide ? std::max(hunk.oldCount, hunk.newCount) : hunk.oldCount); ++i)
            rows.push_back(sideBySide ? CodeRow{CodeRow::Changed, file, old(i), now(i)}
                                      : CodeRow{CodeRow::Changed, file, old(i), -1, now(i + shift)});
        for (int i = 0; !sideBySide && i < hunk.newCount; ++i)
            rows.push_back({CodeRow::Changed, file, -1, now(i), old(i - shift)});
        oldLine += hunk.oldCount;
        newLine += hunk.newCount;
    }
    stretch(static_cast<int>(change.oldLines.size()), Context, 0);
}

std::vector<QStringView> codeWordsOf(const QString &line)
{
    const auto classOf = [](QChar c) {
        return c.isLetterOrNumber() || c == u'_' || c.isSurrogate() || c.isMark() ? 1 : c.isSpace() ? 2 : 0;
    };
    std::vector<QStringView> words;
    for (qsizetype at = 0, end = 1; at < line.size(); at = end++) {
        while (end < line.size() && classOf(line[at]) != 0 && classOf(line[end]) == classOf(line[at]))
            ++end;
        words.push_back(QStringView(line).mid(at, end - at));
    }
    return words;
}

} // namespace

std::vector<CodeRow> layOutCode(const Review &review, const CodeLayout &layout)
{
    std::vector<CodeRow> rows;
    for (int file = 0; std::cmp_less(file, review.files.size()); ++file) {
        const ReviewedFile &entry = review.files[static_cast<std::size_t>(file)];
        rows.push_back({CodeRow::File, file});
        if (layout.folded.contains(entry.key))
            continue;
        if (entry.change.hunks.empty())
            rows.push_back({CodeRow::Remark, file});
        else
            layOutFile(rows, file, entry.change, layout.sideBySide, layout.opened.value(entry.key));
    }
    return rows;
}

std::vector<std::pair<qsizetype, qsizetype>> changedWords(const QString &line, const QString &other,
                                                          bool isOld)
{
    constexpr qsizetype LongestCompared = 600;
    if (std::max(line.size(), other.size()) > LongestCompared)
        return {};
    std::vector<std::pair<qsizetype, qsizetype>> stretches;
    qsizetype kept = 0;
    for (const DiffPiece &piece :
         diffWords(codeWordsOf(isOld ? line : other), codeWordsOf(isOld ? other : line))) {
        if (piece.edit == DiffPiece::Kept)
            kept += piece.text.trimmed().size();
        else if ((piece.edit == DiffPiece::Removed) == isOld)
            stretches.emplace_back(piece.text.begin() - QStringView(line).begin(), piece.text.size());
    }
    if (3 * kept < std::max(line.trimmed().size(), other.trimmed().size()))
        stretches.clear();
    return stretches;
}

} // namespace dd
