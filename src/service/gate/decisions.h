#pragma once

#include "service/gate/approval.h"
#include "service/gate/relaysnapshot.h"
#include "service/write/taking.h"

/// A person's answers to relays. Each call is one atomic write, or changes nothing.
namespace dd {

Result<> recordApproval(Session &session, std::span<const RelaySnapshot> snapshots, Approval approval);
/// What rejecting these relays together takes. Nothing is taken of a draft, which was never on the board.
Taking takingOfRejection(Session &session, std::span<const RelaySnapshot> snapshots);
Result<> recordRejection(Session &session, std::span<const RelaySnapshot> snapshots, std::string_view reason);

} // namespace dd
