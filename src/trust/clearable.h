#pragma once

#include "board/state.h"

namespace dd {

/// Whether an event is one that the gatekeeper may be given: a known action that it has a use for, with
/// fields of the shape and length that an honest writer produces.
bool isClearable(const Event &event);

/// Whether clearing an event would change anything on the cleared board.
bool wouldChange(const Board &cleared, const Board &shared, const Event &event);

/// An assignment, a move to a cleared lane or a close: a change that carries no text.
bool isPureStatusChange(const Board &cleared, const Event &event);

} // namespace dd
