#pragma once

#include "service/session/session.h"

namespace dd {

/// How a decision is named to people: the start of its record's hash.
QString decisionId(const Record &record);
/// A person's record, by such an id or a prefix of eight or more characters.
Result<const Record *> findDecision(const Projection &projection, std::string_view id);

/// Whether a record let lines through the gate, in either direction.
/// A record names only so many lines, and further records go on with the rest. They are one decision.
Records recordsOfDecision(const Projection &projection, const Record &first);
bool continuesDecision(const Ledger &ledger, const Record &record);

bool isApproval(const Record &record);
/// Whether an exclusion still keeps any of its lines off the board.
bool isInForce(const Clearance &clearance, const Record &exclusion);

} // namespace dd
