#pragma once

#include "reading/changes.h"
#include "service/gate/inbox.h"

namespace dd {

QString describePlanState(Session &session, const Mandate &mandate, PlanState state);

} // namespace dd
