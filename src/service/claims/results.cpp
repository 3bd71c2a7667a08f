#include "service/claims/results.h"

#include "base/text.h"
#include "service/alarms/rivals.h"

namespace dd {

namespace {

std::int64_t roundOf(Session &session, std::string_view issue)
{
    return session.projection().cleared().orders().of(issue).round;
}

} // namespace

const Claim *claimBehind(Session &session, const Piece &result)
{
    const Claim *claim = ClaimBook::of(session).claimOf(result.record->key, result.issue);
    return claim && contains(result.record->lines, claim->record->digest()) ? claim : nullptr;
}

bool criteriaChangedSince(const Claim &claim, const Node &order)
{
    const FlatJson body = claim.record->body();
    return !body.text("criteria").empty() && body.text("criteria") != criteriaMark(order.description);
}

const Piece *standingResultOn(Session &session, std::string_view issue)
{
    if (session.projection().ledger().ofKind(RecordKind::Result).empty())
        return nullptr;
    const Clearance &clearance = session.projection().clearance();
    const Piece *first = nullptr;
    const auto order = [&](const Piece *piece) {
        return std::tuple(clearance.lineTrustOf(piece->record->digest()).trust < Trust::Cleared, piece->place,
                          piece->record->time, piece->record->digest());
    };
    for (const Piece *piece : piecesOf(session).on(issue)) {
        const Record &record = *piece->record;
        if (!piece->progress.isResult() || piece->round != roundOf(session, issue) ||
            clearance.isKeptOff(record))
            continue;
        const Claim *claim = claimBehind(session, *piece);
        const bool counts = clearance.lineTrustOf(record.digest()).trust >= Trust::Cleared ||
                            (claim && !ClaimBook::of(session).takenBy(*claim));
        if (counts && (!first || order(piece) < order(first)))
            first = piece;
    }
    return first;
}

Piece nextPieceOn(Session &session, std::string_view issue, Progress progress)
{
    Piece next{.issue = std::string(issue),
               .progress = std::move(progress),
               .round = roundOf(session, issue),
               .place = 1};
    for (const Piece *piece : piecesOf(session).on(issue)) {
        if (session.projection().roster().find(piece->record->key))
            next.place = std::max(next.place, std::min<std::int64_t>(piece->place, MostPiecesForAnOrder) + 1);
    }
    return next;
}

bool hasStarted(Session &session, std::string_view issue)
{
    const Piece *latest = nullptr;
    for (const Piece *piece : piecesOf(session).on(issue)) {
        if (session.projection().roster().authorOf(*piece->record) &&
            (!latest || piece->place >= latest->place))
            latest = piece;
    }
    return latest && !latest->progress.isResult() && latest->round == roundOf(session, issue) &&
           latest->record->key == session.identity().key;
}

Digest writeSendBack(Session &session, Transaction &transaction, std::string_view issue)
{
    const Piece *result = standingResultOn(session, issue);
    const Claim *claim =
        result ? claimBehind(session, *result) : ClaimBook::of(session).latestConfirmed(issue);
    const Member *agent = claim ? session.projection().roster().find(claim->key()) : nullptr;
    return transaction.record(RecordKind::SendBack,
                              JsonWriter().text("issue", issue).text("to", agent ? agent->actor : ""));
}

} // namespace dd
