#pragma once

#include "service/session/session.h"

namespace dd {

/// A use of a ticket that no honest sandbox makes, so the ticket has leaked.
struct TicketAbuse {
    const Member *ticket = nullptr;
    const Record *join = nullptr;
    /// Whether it was pushed after the ticket had expired. Otherwise it took a use that another key has.
    bool isLate = false;
};

/// Of tickets that have not been revoked. A joiner chooses the time in its record, so only a machine that
/// fetched after a ticket's end, and before that record came, can tell that it is late.
std::vector<TicketAbuse> findTicketAbuse(Session &session);

} // namespace dd
