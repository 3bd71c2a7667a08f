#include "service/agents/claiming.h"

#include "base/text.h"
#include "service/claims/claimrecords.h"

namespace dd {

Result<ClaimOutcome> claimIssue(Session &session, const std::string &ref, std::int64_t leaseMinutes)
{
    constexpr std::int64_t MinutesInAWeek = 10080;
    if (leaseMinutes < 1 || leaseMinutes > MinutesInAWeek)
        return fail(ErrorCode::Usage, Msg::tr("A lease is from 1 to %1 minutes.").arg(MinutesInAWeek));
    const std::int64_t lease = leaseMinutes * 60'000;
    DD_CHECK(session.signingKey());
    std::optional<Error> refusal;
    const auto synced = syncSession(session, [&](Batch &conditional) -> Result<> {
        DD_TRY(auto transaction, Transaction::begin(session));
        const auto written = claimable(session, ref).and_then([&](const Node *issue) {
            return writeClaim(session, transaction, *issue, lease, true);
        });
        refusal = written ? std::nullopt : std::optional(written.error());
        if (written)
            conditional = transaction.takeUnsaved();
        return {};
    });
    if (synced && refusal)
        return tl::unexpected(*refusal);
    ClaimOutcome reply{qs(session.identity().actor.name), true};
    if (synced)
        return reply;
    if (synced.error().kind() != Failure::Unreachable)
        return tl::unexpected(synced.error());

    DD_TRY(auto transaction, Transaction::begin(session));
    DD_TRY(const Node *issue, claimable(session, ref));
    if (ClaimBook::of(session).blockerOf(issue->id))
        return reply;
    DD_CHECK(writeClaim(session, transaction, *issue, lease, false));
    DD_CHECK(transaction.commit());
    reply.confirmed = false;
    reply.warning = Msg::tr("The remote is out of reach, so the claim is provisional. The next sync "
                            "confirms it, or says who was first.");
    return reply;
}

Result<ClaimOutcome> releaseIssue(Session &session, const std::string &ref)
{
    DD_TRY(auto transaction, Transaction::begin(session));
    Planner planner = transaction.planner();
    DD_TRY(const Node *issue, findIssue(planner.board(), ref));
    const ClaimBook &book = ClaimBook::of(session);
    const Claim *holder = book.holderOf(issue->id);
    const Claim *claim = book.claimOf(session.identity().key, issue->id);
    if (holder && (!claim || claim->ended || isPerson(session.role()))) {
        if (holder->key() != session.identity().key && !isPerson(session.role()))
            return heldByOther(book, *holder);
        claim = holder;
    }
    if (claim && !claim->ended) {
        DD_CHECK(planner.unassign(*issue, claim->holder.id));
        transaction.seal();
        transaction.recordLines(RecordKind::Claim, {&claim->record->digest(), 1}, {},
                                JsonWriter().text("issue", issue->id).text("state", "released"));
    }
    const std::string id(issue->id);
    DD_CHECK(transaction.commit());
    const ClaimBook &after = ClaimBook::of(session);
    const Claim *left = after.holderOf(id);
    ClaimOutcome reply{left ? std::optional(after.nameOf(*left)) : std::nullopt, left && left->confirmed};
    if (isPerson(session.role()))
        reply.publication = publishDecision(session);
    return reply;
}

} // namespace dd
