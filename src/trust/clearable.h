#pragma once

#include "board/state.h"

/// Tests that decide whether an event can be offered to a person for approval, or approved automatically.
namespace dd {

/// Whether an event may ever be given to the gatekeeper. It must be a known action that the gatekeeper has a
/// use for, with fields of the shape and length that an honest writer produces.
bool isClearable(const Event &event);

/// Whether clearing an event would change anything on the cleared board.
bool wouldChange(const Board &cleared, const Board &shared, const Event &event);

/// Whether an event carries no text and only changes status: it assigns, unassigns, closes, or moves to a
/// lane that is on the cleared board. The auto-status policy approves only these.
bool isPureStatusChange(const Board &cleared, const Event &event);

} // namespace dd
