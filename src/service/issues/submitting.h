#pragma once

#include "intent/intent.h"
#include "intent/plan.h"
#include "reading/issues.h"
#include "service/session/session.h"

namespace dd {

/// Carries out changes as the session's identity, onto the shared board and under its seal. Each is planned
/// on the board that those before it leave, and all go into one write: if one fails, none is made. The reply
/// is about `mainIntentOf` them, but its `leansOn` and `warning` cover them all.
Result<WrittenIssue> submit(Session &session, std::vector<Intent> intents);
Result<WrittenIssue> submit(Session &session, Intent intent);
Result<WrittenIssue> submit(Session &session, const Plan &plan);

/// The same changes to several issues. What is not given stays as it is.
struct ChangeIssues {
    std::vector<std::string> refs;
    std::optional<std::string> lane;
    /// With `lane`: the issue to put them above.
    std::string before;
    std::optional<std::string> tag, untag, assign, unassign;
    /// Empty takes them out of their goals.
    std::optional<std::string> goal;
    bool close = false, reopen = false;
    TypedFields fields;
};

struct ChangedIssues {
    int changed = 0;
    QString warning;
};

Result<ChangedIssues> changeIssues(Session &session, const ChangeIssues &request);

} // namespace dd
