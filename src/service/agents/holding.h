#pragma once

#include "service/session/session.h"

namespace dd {

/// What has become of an order that this machine claimed, as far as it knows.
enum class Hold : std::uint8_t {
    Held,
    /// It gave a result, or moved the order to a lane that counts as done.
    Finished,
    /// It has asked a question that nobody has answered yet.
    Asking,
    /// It gave the order up.
    Released,
    /// Someone else has taken, released, reassigned or closed it.
    Lost,
};
Hold holdOn(Session &session, const std::string &issue);

/// Signs a word that renews the lease, if that is half spent.
Result<> keepLeaseAlive(Session &session, const std::string &issue);

} // namespace dd
