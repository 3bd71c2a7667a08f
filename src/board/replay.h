#pragma once

#include "board/state.h"
#include "log/eventlog.h"

namespace dd {

/// `Partial` replays a selection of the log, in which a rebalance may name nodes that are left out. Those
/// entries are skipped, where Epiq stops at the first.
enum class Coverage : std::uint8_t { Whole, Partial };

/// Applies one event by Epiq's rules. False if it is unreadable or its precondition fails.
bool applyEvent(Board &board, const Event &event, Coverage coverage = Coverage::Whole);

Board replay(const Events &sequence);

} // namespace dd
