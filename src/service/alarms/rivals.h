#pragma once

#include "service/session/session.h"
#include "trust/pieces.h"

namespace dd {

/// Current until the session next refreshes.
const PieceIndex &piecesOf(Session &session);

/// Two pieces of progress that enrolled keys have signed for one place, in order of arrival.
struct Rivals {
    const Piece *first = nullptr, *second = nullptr;
};

/// Only among the places that can pass the gate, and the pieces that nobody has excluded.
std::vector<Rivals> findRivals(Session &session);

} // namespace dd
