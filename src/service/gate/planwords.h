#pragma once

#include "reading/changes.h"
#include "service/gate/inbox.h"

namespace dd {

/// Results and running plans, in words.

/// It names every criterion that is claimed, even one that the order does not have.
Change describeResult(const Progress &result, qsizetype criteria);
QString describePlanState(Session &session, const Mandate &mandate, PlanState state);

} // namespace dd
