#pragma once

#include "reading/audittrail.h"
#include "reading/changes.h"
#include "service/view/sharedreader.h"

namespace dd {

/// A change that the audit trail has from a record instead of an event: a field, or a result.
struct RecordedChange {
    /// The id of its issue or goal.
    std::string owner;
    LogEntry entry;
    Change change;
    Digest digest{};
    bool isExcluded = false;
};

/// Oldest first. With `owner`, only those of that issue or goal.
std::vector<RecordedChange> recordHistory(const SharedReader &reader, std::string_view owner = {});

} // namespace dd
