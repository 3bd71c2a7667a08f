#include "service/alarms/rivals.h"

namespace dd {

namespace {

/// The pieces whose place an earlier one has, in the index's order.
const std::vector<const Piece *> &latecomers(Session &session)
{
    struct Found {
        std::size_t taken = 0;
        std::vector<const Piece *> pieces;
    };
    const PieceIndex &index = piecesOf(session);
    Found &found = session.memo<Found>();
    for (; found.taken < index.all().size(); ++found.taken) {
        const Piece &piece = index.all()[found.taken];
        if (*std::ranges::find(index.on(piece.issue), piece.place, &Piece::place) != &piece)
            found.pieces.push_back(&piece);
    }
    return found.pieces;
}

} // namespace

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
    for (const Piece *latecomer : latecomers(session)) {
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
