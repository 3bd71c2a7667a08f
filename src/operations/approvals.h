#pragma once

#include "service/approvals/exchange.h"

namespace dd {

QJsonObject toJson(const ApprovalsState &state);

} // namespace dd
