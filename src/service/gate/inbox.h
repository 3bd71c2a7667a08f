#pragma once

#include "intent/draft.h"
#include "service/claims/claimbook.h"
#include "trust/mismatches.h"

namespace dd {

/// All that waits for a decision. Every list and count of relays is made from this, so that they agree.
struct Inbox {
    /// Empty for anyone but a person, since drafts may hold secrets.
    std::vector<std::vector<Draft>> outbound;
    std::vector<Mismatch> mismatches;
    /// The results of each mandate's orders are gathered into one, and so is each import of a person's.
    std::vector<InboundRelay> inbound;
    /// The claims on orders whose holders have gone silent.
    std::vector<const Claim *> silences;
};

Inbox findInbox(Session &session);
/// Only `Inbox::inbound`.
std::vector<InboundRelay> inboundRelays(Session &session);

/// How the orders of a mandate stand. A person is needed in any state but the first.
enum class PlanState : std::uint8_t { Running, Finished, Stalled, OutOfTime, Stopped, EndedByAlarm };
PlanState stateOfPlan(Session &session, const Mandate &mandate);

} // namespace dd
