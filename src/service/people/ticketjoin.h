#pragma once

#include "service/people/founding.h"

namespace dd {

/// Pins the ticket's root, and makes the session's key one of the ticket's, with a push. With no identity
/// named, it makes one that this machine then uses by default. Doing it again changes nothing.
Result<Joined> joinWithTicket(Session &session, const QString &ticket);

} // namespace dd
