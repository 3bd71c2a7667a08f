#pragma once

#include "service/claims/controls.h"
#include "service/session/access.h"
#include "service/sync/publishing.h"

namespace dd {

struct ControlAgents {
    Control::State state = Control::Paused;
    /// An agent's, an auditor's or a gatekeeper's name or fingerprint. With none it is for all of them, and
    /// for those that join later.
    std::optional<std::string> name;
};
struct Controlled {
    /// Whom it was for.
    QStringList names;
    /// The refs of the issues that were released here, because no runner holds them.
    QStringList released;
    Publication publication;
};
Result<Controlled> controlAgents(AsPerson person, const ControlAgents &request);

/// For a runner that has no command running: if it is stopped, releases what it holds, and says that it has
/// obeyed. It writes nothing that has been said already. Returns whether it wrote.
Result<bool> confirmControl(Session &session);

/// Gives up this machine's claim on an issue, or with none named on all.
Result<> releaseOwnClaims(Session &session, std::string_view issue = {});

} // namespace dd
