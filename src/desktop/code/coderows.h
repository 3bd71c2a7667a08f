#pragma once

#include "service/review/review.h"

namespace dd {

/// One row of a diff on the screen. Lines count from 0, and -1 means that the row has none on that side.
struct CodeRow {
    enum Kind : std::uint8_t { File, Gap, Same, Changed, Remark };

    Kind kind = File;
    int file = 0;
    int oldLine = -1, newLine = -1;
    /// For a gap, how many lines it hides. For a changed line alone in its row, the line that it is compared
    /// with.
    int extra = -1;

    bool operator==(const CodeRow &) const = default;
};

struct CodeLayout {
    bool sideBySide = false;
    /// By file key: whether only its heading shows, and the gaps that were opened, by their first old line.
    QSet<QString> folded;
    QHash<QString, QSet<int>> opened;
};

std::vector<CodeRow> layOutCode(const Review &review, const CodeLayout &layout);

/// The stretches of `line` that `other` lacks, as start and length. None if the two have little in common.
std::vector<std::pair<qsizetype, qsizetype>> changedWords(const QString &line, const QString &other,
                                                          bool isOld);

} // namespace dd
