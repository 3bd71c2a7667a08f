#pragma once

#include "service/operation/operation.h"
#include "service/write/intent.h"
#include "service/write/transaction.h"

namespace dd {

/// Carries out an intent as the session's identity: onto the board under its seal or, for a gatekeeper,
/// into the outbox. Replies with the Issue, or with `{id}` for a comment. A person's reply lists in
/// `leansOn` the relays that the write depends on and has not cleared.
Reply submit(Session &session, Intent intent, Attention attention = Attention::None);

/// Writes and seals whatever `work` plans on the shared board. Not for a gatekeeper.
Result<> writeEvents(Session &session, const std::function<Result<>(Planner &)> &work);

} // namespace dd
