#pragma once

#include "base/worddiff.h"
#include "trust/scanner.h"

#include <optional>

namespace dd {

/// A stretch of a text that a person is to check. Invisible characters in it are spelled out.
struct MarkedRun {
    QString text;
    /// How it differs from the text that is being replaced.
    DiffPiece::Edit edit = DiffPiece::Kept;
    /// The name of the scanner's finding that covers it, if any.
    QString mark;

    bool operator==(const MarkedRun &) const = default;
};

/// Cuts a text into runs, comparing it with `before` word by word.
std::vector<MarkedRun> markedRuns(const QString &text, const std::optional<QString> &before,
                                  const std::vector<Finding> &findings);

} // namespace dd
