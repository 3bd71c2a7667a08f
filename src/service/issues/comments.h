#pragma once

#include "service/session/session.h"

namespace dd {

/// Rewords a comment or, with no text, deletes it. Only its author may.
Result<> changeComment(Session &session, const std::string &id, const std::optional<std::string> &text);

} // namespace dd
