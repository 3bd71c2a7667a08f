#pragma once

#include "base/result.h"
#include "service/gate/relaysnapshot.h"

#include <map>

namespace dd {

struct Approval {
    /// The person's own wording, by the `key` of the change that it replaces.
    std::map<std::string, std::string> edits;
    /// Why policy on auditors' passes is set aside.
    std::string overrideReason;
    /// Signed by the desktop app under the owner's policy, with nobody looking.
    bool automatic = false;
    /// The refs of the parts of a plan or an import that stay behind.
    std::vector<std::string> dropped;
    /// Whether an import's finished issues stay behind too.
    bool onlyOpen = false;
    /// Set to let the released orders run until that time.
    std::optional<std::int64_t> runUntil;
};

inline tl::unexpected<Error> alreadyDecided(const RelaySnapshot &snapshot)
{
    return fail(
        ErrorCode::AlreadyDecided,
        Msg::tr("Relay %1 has already been decided.").arg(QString::fromStdString(snapshot.id()).left(12)),
        Msg::tr("List the relays again to see what is still waiting."));
}

} // namespace dd
