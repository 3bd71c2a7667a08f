#pragma once

#include "interchange/foreignissue.h"
#include "service/importing/earlierissues.h"

namespace dd {

/// One of a file's issues, and which it is here.
struct MatchedIssue {
    const ForeignIssue *foreign = nullptr;
    /// Null if it is new.
    const EarlierIssue *earlier = nullptr;
    std::string id;
};

struct Matching {
    /// In the file's order.
    std::vector<MatchedIssue> issues;
    /// How many rows are left out for repeating an earlier row.
    int repeats = 0;
    /// The keys of new issues that an earlier import, or an earlier row, has for another issue.
    QStringList sharedKeys;
};

/// Tells which issues have been imported before, even under another key or address. A key alone does not make
/// two issues the same. `file` is the file's name.
Matching matchIssues(const ForeignTracker &tracker, const QString &file,
                     std::span<const EarlierIssue> earlier, std::int64_t now);

} // namespace dd
