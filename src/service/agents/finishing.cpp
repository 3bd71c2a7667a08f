#include "service/agents/finishing.h"

#include "base/text.h"
#include "board/criteria.h"
#include "intent/remarks.h"
#include "reading/terms.h"
#include "service/claims/claimrecords.h"
#include "service/claims/results.h"
#include "service/view/sharedreader.h"

#include <set>

namespace dd {

namespace {

Result<const Node *> findOrder(const SharedReader &reader, const std::string &ref)
{
    auto order = findIssue(reader.terms().board(), ref);
    if (order && reader.terms().isOrder(**order))
        return order;
    DD_TRY(const Node *issue, order ? order : findIssue(reader.board(), ref));
    return fail(ErrorCode::NotOrder,
                Msg::tr("%1 is no order, so it takes no result.").arg(qs(refOf(issue->id))),
                Msg::tr("Say what you did with “report”."));
}

Result<Progress> progressIn(const Finish &request, const Node &order)
{
    const auto criteria = criteriaIn(order.description).size();
    Progress progress{request.state};
    for (const std::int64_t number : std::set(request.met.begin(), request.met.end())) {
        if (number < 1 || number > criteria)
            return fail(ErrorCode::Usage,
                        Msg::tr("%1 has no criterion %2, so nothing was written.")
                            .arg(qs(refOf(order.id)))
                            .arg(number),
                        criteria == 0 ? Msg::tr("It has none at all: leave “met” out.")
                                      : Msg::tr("They are numbered from 1 to %1.").arg(criteria));
        progress.met.push_back(static_cast<int>(number));
    }
    return progress;
}

Result<const Claim *> claimToEnd(const SharedReader &reader, const Node &order)
{
    Session &session = reader.session();
    const QString ref = qs(refOf(order.id));
    if (isClosed(reader.terms().board(), order))
        return fail(ErrorCode::Closed, Msg::tr("%1 is closed.").arg(ref),
                    Msg::tr("Take another order with “next”."));
    if (standingResultOn(session, order.id))
        return fail(ErrorCode::HasResult, Msg::tr("%1 has a result.").arg(ref),
                    Msg::tr("Take another order with “next”."));
    const Claim *claim = ClaimBook::of(session).leaseOn(order.id);
    if (claim && claim->key() != session.identity().key)
        return heldByOther(session, *claim);
    if (!claim)
        return fail(ErrorCode::NotHeld,
                    lostClaimNotice(session, order.id)
                        .value_or(Msg::tr("You do not hold %1, so nothing was written.").arg(ref)),
                    Msg::tr("Take an order with “next”, and finish that one."));
    if (!isPerson(session.role()) && !mayTake(reader.terms(), order, session.identity().actor))
        return fail(ErrorCode::NotHeld,
                    Msg::tr("%1 is an order for someone else, so nothing was written.").arg(ref),
                    Msg::tr("Say what you did with “report”, and release it."));
    return claim;
}

Result<Finished> writeResult(Session &session, const Finish &request)
{
    DD_TRY(auto transaction, Transaction::begin(session));
    const SharedReader reader(session);
    DD_TRY(const Node *order, findOrder(reader, request.ref));
    Finished finished{qs(refOf(order->id))};
    DD_TRY(finished.progress, progressIn(request, *order));
    if (const Piece *given = standingResultOn(session, order->id);
        given && given->record->key == session.identity().key && given->progress == finished.progress) {
        finished.warning = Msg::tr("You had given this result already, so nothing was added.");
        return finished;
    }
    DD_TRY(const Claim *claim, claimToEnd(reader, *order));
    if (!request.met.empty() && criteriaChangedSince(*claim, *order))
        return fail(ErrorCode::NotHeld,
                    Msg::tr("The criteria of %1 have changed since you took it, so nothing was written.")
                        .arg(finished.ref),
                    Msg::tr("Read them with “next”, and then finish."));
    if (!trimmed(request.note).empty()) {
        DD_TRY(const Intents comments, commentsFor({}, request.note, Attention::None));
        Planner planner = transaction.planner();
        for (const Intent &comment : comments)
            DD_CHECK(planner.comment(*order, planner.freshId(), std::get<AddComment>(comment).text));
        transaction.seal();
    }
    Piece result = nextPieceOn(session, order->id, finished.progress);
    result.criteria = criteriaMark(order->description);
    result.actor = session.identity().actor.id;
    transaction.recordLines(RecordKind::Result, {&claim->record->digest(), 1}, {}, result.fields());
    if (const auto criteria = criteriaIn(order->description).size();
        request.state == Progress::Done && std::ssize(finished.progress.met) < criteria)
        finished.warning =
            Msg::tr("It claims %1 of %2 criteria, so what waits for this order waits for a person.")
                .arg(finished.progress.met.size())
                .arg(criteria);
    DD_CHECK(transaction.commit());
    return finished;
}

} // namespace

Result<Finished> finishOrder(Session &session, const Finish &request)
{
    DD_CHECK(session.signingKey());
    // Written on the fetched tip, so that it follows all other progress; and saved, so that a failed push
    // loses nothing.
    std::optional<Result<Finished>> written;
    const auto write = [&] { return session.withEnough([&] { return writeResult(session, request); }); };
    const auto synced = syncSession(session, [&](Batch & /*conditional*/) {
        if (!written)
            written = write();
        return Result<>();
    });
    DD_TRY(Finished finished, written ? std::move(*written) : write());
    finished.publication = synced ? Publication{true} : Publication{false, synced.error()};
    return finished;
}

} // namespace dd
