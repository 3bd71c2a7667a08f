#pragma once

#include "board/state.h"
#include "log/eventlog.h"

/// Replay: builds a board by applying events in order.
namespace dd {

/// Whether a replay has the whole log or, like the cleared view, only part of it. In a `Partial` one a
/// rebalance may name nodes that were left out. Those entries are skipped, whereas Epiq stops at the first.
enum class Coverage : std::uint8_t { Whole, Partial };

/// Applies one event by Epiq's rules. False if it is unreadable or its precondition fails.
bool applyEvent(Board &board, const Event &event, Coverage coverage = Coverage::Whole);

/// Applies `sequence` to an empty board.
Board replay(const Events &sequence);

} // namespace dd
