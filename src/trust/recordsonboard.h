#pragma once

#include "trust/issuerecords.h"
#include "trust/projection.h"

namespace dd {

/// The last word on each issue record of the shared board, removals included. Unlike events, they follow
/// their signed times.
std::vector<IssueRecord> sharedIssueRecords(const Projection &projection,
                                            std::optional<std::int64_t> before = {});

/// The same, with the choice of including those that policy holds back.
std::vector<IssueRecord> issueRecordsOn(const Projection &projection, SharedView::Extent extent,
                                        std::optional<std::int64_t> before);

} // namespace dd
