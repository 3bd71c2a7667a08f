#pragma once

#include "board/queries.h"
#include "service/claims/claimbook.h"
#include "service/view/sharedreader.h"

namespace dd {

/// The orders that the reader's identity could take or go on with now, best first, as nodes of
/// `reader.terms()`: the one that it holds, those sent back to it, those assigned to it, and those assigned
/// to nobody. Within each of these they go by priority, due date and board order. One on which it has an
/// unanswered question is left out. An agent that is paused is offered only what it holds, and one that is
/// stopped nothing.
Nodes ordersOnOffer(const SharedReader &reader);

/// An agent that does not use `finish` ends by moving or closing its issue, which then waits for a person.
bool holderCallsItDone(const SharedReader &reader, const Claim &claim);

bool hasOpenQuestion(const ClaimBook &book, const PublicKey &key, std::string_view issue);

} // namespace dd
