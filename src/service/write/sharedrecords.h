#pragma once

#include "service/session/session.h"
#include "trust/issuerecords.h"

namespace dd {

/// The last word on each issue record of the shared board, removals included. It is kept for the session, and
/// lasts until that refreshes.
std::shared_ptr<const std::vector<IssueRecord>> currentIssueRecords(Session &session);

} // namespace dd
