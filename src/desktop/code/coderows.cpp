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

/// The line nearest to where a comment ended that still reads as its last quoted one, or -1.
int lineOfComment(const FileChange &change, const ReviewComment &comment)
{
    const QStringList &lines = comment.endsOnOld ? change.oldLines : change.newLines;
    const int given = comment.end - 1;
    // A long quote is cut short, so its last line proves nothing.
    if (comment.sha == change.sha && given < lines.size())
        return given;
    const QString quoted = comment.lines.last().trimmed();
    int nearest = -1;
    for (int line = 0; line < lines.size(); ++line) {
        if (lines[line].trimmed() == quoted &&
            (nearest < 0 || std::abs(line - given) < std::abs(nearest - given)))
            nearest = line;
    }
    return nearest;
}

/// `heading` is the place of the file's first row, and its rows are the last.
void insertComment(std::vector<CodeRow> &rows, std::ptrdiff_t heading, const FileChange &change,
                   const ReviewComment &comment, int place)
{
    const int line = lineOfComment(change, comment);
    auto anchor = std::find_if(rows.begin() + heading, rows.end(), [&](const CodeRow &row) {
        const int first = comment.endsOnOld ? row.oldLine : row.newLine;
        return row.kind != CodeRow::Comment && line >= 0 && first >= 0 &&
               (row.kind == CodeRow::Gap ? line >= first && line < first + row.extra : line == first);
    });
    const CodeRow row{CodeRow::Comment, rows.back().file, -1, anchor == rows.end() ? -1 : line, place};
    anchor = anchor == rows.end() ? rows.begin() + heading : anchor;
    rows.insert(std::find_if(anchor + 1, rows.end(),
                             [](const CodeRow &next) { return next.kind != CodeRow::Comment; }),
                row);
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

std::vector<CodeRow> layOutCode(const Review &review, const CodeLayout &layout,
                                std::span<const ReviewComment> comments)
{
    std::vector<CodeRow> rows;
    for (int file = 0; std::cmp_less(file, review.files.size()); ++file) {
        const ReviewedFile &entry = review.files[static_cast<std::size_t>(file)];
        const auto heading = std::ssize(rows);
        rows.push_back({CodeRow::File, file});
        if (layout.folded.contains(entry.key))
            continue;
        if (entry.change.hunks.empty())
            rows.push_back({CodeRow::Remark, file});
        else
            layOutFile(rows, file, entry.change, layout.sideBySide, layout.opened.value(entry.key));
        for (int place = 0; const ReviewComment &comment : comments) {
            if (comment.path == entry.change.path())
                insertComment(rows, heading, entry.change, comment, place);
            ++place;
        }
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
