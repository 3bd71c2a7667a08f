#pragma once

#include "service/review/review.h"

/// Arranges a diff into the rows that the Code tab shows.
namespace dd {

/// One row of a diff on the screen. Lines count from 0, and -1 means that the row has none on that side.
struct CodeRow {
    /// A file's heading, a gap that hides unchanged lines, an unchanged line, a changed line, a remark on
    /// a file that has no lines to show, or a reviewer's comment.
    enum Kind : std::uint8_t { File, Gap, Same, Changed, Remark, Comment };

    Kind kind = File;
    int file = 0;
    int oldLine = -1, newLine = -1;
    /// For a gap, how many lines it hides. For a changed line alone in its row, the line that it is compared
    /// with. For a comment, its place among the review's; it has no line if its lines have changed since.
    int extra = -1;

    bool operator==(const CodeRow &) const = default;
};

/// The reader's choices about how a diff is shown.
struct CodeLayout {
    bool sideBySide = false;
    /// The keys of the files that show only their heading.
    QSet<QString> folded;
    /// For each file's key, the gaps that have been opened, by their first old line.
    QHash<QString, QSet<int>> opened;
};

/// Makes the rows for all files of a review, with three lines of context around each change. Each comment
/// follows the last line that it quotes, wherever that has moved to, or else its file's heading.
std::vector<CodeRow> layOutCode(const Review &review, const CodeLayout &layout,
                                std::span<const ReviewComment> comments = {});

/// The stretches of `line` that `other` lacks, as start and length. None if the two have little in common.
std::vector<std::pair<qsizetype, qsizetype>> changedWords(const QString &line, const QString &other,
                                                          bool isOld);

} // namespace dd
