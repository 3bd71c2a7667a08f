#include "service/alarms/rivals.h"

namespace dd {

const PieceIndex &piecesOf(Session &session)
{
    auto &pieces = session.memo<PieceIndex>();
    pieces.update(session.projection().ledger());
    return pieces;
}

std::vector<Rivals> findRivals(Session &session)
{
    const Projection &projection = session.projection();
    const PieceIndex &pieces = piecesOf(session);
    const auto counts = [&](const Piece &piece) {
        return piece.place <= MostPiecesForAnOrder && projection.roster().authorOf(*piece.record) &&
               !projection.clearance().exclusionOf(piece.record->digest());
    };
    // The ledger keeps each key's records together. What an excerpt has skipped came before all these lines.
    const auto lines = session.store().journal().lines(SourceKind::Records);
    const auto arrivedAt = [&](const Piece &piece) {
        const auto line =
            std::ranges::find(lines, piece.record->digest(), [](const Line &other) { return *other.digest; });
        return line == lines.end() ? -1 : line - lines.begin();
    };
    std::vector<Rivals> rivals;
    for (const Piece *latecomer : pieces.latecomers()) {
        const Piece &piece = *latecomer;
        const auto &others = pieces.on(piece.issue);
        const auto first = std::ranges::find_if(others, [&](const Piece *other) {
            return other == &piece || (other->place == piece.place && counts(*other));
        });
        if (*first != &piece && counts(piece))
            rivals.push_back(arrivedAt(**first) <= arrivedAt(piece) ? Rivals{*first, &piece}
                                                                    : Rivals{&piece, *first});
    }
    return rivals;
}

} // namespace dd
