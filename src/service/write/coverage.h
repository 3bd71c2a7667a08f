#pragma once

#include "service/session/session.h"

namespace dd {

/// The ids of the open orders whose terms are those of a running mandate, sorted.
std::vector<std::string> runningOrders(Session &session);
/// Says which of those a person's write has taken out of their mandate by changing their terms. Empty if
/// none.
QString caveatAboutMandates(Session &session, const std::vector<std::string> &runningBefore);

} // namespace dd
