#pragma once

#include "service/session/session.h"

namespace dd {

/// Erases this person's overtaken approvals, so that their other writes can be published. What they wrote
/// since about the same issues goes to those that another person released, or is erased too if there are
/// none. The session's caveat says what happened.
Result<> takeBackOvertaken(Session &session);

} // namespace dd
