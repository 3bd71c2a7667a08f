#pragma once

#include "service/claims/claimbook.h"
#include "service/write/transaction.h"
#include "trust/pieces.h"

namespace dd {

/// Reading the results that agents have given, and numbering the next piece of progress.

/// The result that keeps an order from being offered: the first of its present round by the agent that last
/// held it, unless a person has rejected that. Null if there is none.
const Piece *standingResultOn(Session &session, std::string_view issue);
/// The claim that a result ended, if its author had one.
const Claim *claimBehind(Session &session, const Piece &result);

/// A piece that follows all that there are on the order, in its present round.
Piece nextPieceOn(Session &session, std::string_view issue, Progress progress);
/// Whether the latest piece of this round is this identity's word that it has started, so that claiming again
/// need not spend a place.
bool hasStarted(Session &session, std::string_view issue);

/// Signs that an order starts a new round, and goes first to the agent that last held it.
Digest writeSendBack(Session &session, Transaction &transaction, std::string_view issue);

/// Whether an order has other criteria than when it was claimed, which its holder may not have read.
bool criteriaChangedSince(const Claim &claim, const Node &order);

} // namespace dd
