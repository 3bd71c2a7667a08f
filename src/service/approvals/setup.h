#pragma once

#include "service/approvals/exchange.h"

/// Choosing this machine's approvals remote. Whoever uses the machine may, and no agent or gatekeeper.
namespace dd {

/// `address` is a URL or a folder. It is contacted, and nothing changes unless it will do.
Result<ApprovalsState> setApprovalsRemote(Session &session, const QString &address);
/// The same for a machine that is joining as a person or a gatekeeper, on whatever identity. It exchanges
/// nothing.
Result<> adoptApprovalsRemote(Session &session, const QString &address);
/// Drafts that have arrived or been sent stay where they are, and can still be decided there.
Result<> turnApprovalsOff(Session &session);

} // namespace dd
