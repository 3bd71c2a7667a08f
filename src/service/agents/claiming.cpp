#include "service/agents/claiming.h"

#include "base/text.h"
#include "reading/terms.h"
#include "service/claims/claimrecords.h"
#include "service/claims/clocks.h"
#include "service/view/sharedreader.h"

namespace dd {

namespace {

QString reservationNotice(Session &session, const Node &issue)
{
    const SharedReader reader(session);
    const Node *order = orderOf(reader, issue);
    if (!order || isPerson(session.role()) || mayTake(reader.terms(), *order, session.identity().actor))
        return {};
    return Msg::tr("This order is for %1, so you can give it no result, and they may take it from you.")
        .arg(qs(reservedFor(reader.terms(), *order).front()->name));
}

Result<ClaimOutcome> claimOffline(Session &session, const std::string &ref, std::int64_t lease,
                                  ClaimOutcome reply)
{
    DD_TRY(auto transaction, Transaction::begin(session));
    DD_TRY(const Node *issue, claimable(session, ref));
    if (ClaimBook::of(session).blockerOf(issue->id))
        return reply;
    writeClaim(session, transaction, issue->id, lease, false);
    DD_CHECK(transaction.commit());
    reply.confirmed = false;
    reply.warning = Msg::tr("The remote is out of reach, so the claim is provisional. The next sync "
                            "confirms it, or says who was first.");
    return reply;
}

} // namespace

QString takeOverNotice(Session &session, std::string_view issue)
{
    const ClaimBook &book = ClaimBook::of(session);
    const Claim *earlier = book.leaseOn(issue);
    if (!earlier || earlier->key() == session.identity().key || !book.isStale(*earlier))
        return {};
    return Msg::tr("You take it from %1, who was last heard from at %2. This machine's clock says %3; if "
                   "that is wrong, release it and set the clock.")
        .arg(book.nameOf(*earlier), isoTime(book.renewedAt(*earlier)).left(16) + u'Z',
             isoTime(session.now()).left(16) + u'Z');
}

Result<ClaimOutcome> claimIssue(Session &session, const std::string &ref, std::int64_t leaseMinutes)
{
    if (leaseMinutes < 1 || leaseMinutes > LongestLeaseMinutes)
        return fail(ErrorCode::Usage, Msg::tr("A lease is from 1 to %1 minutes.").arg(LongestLeaseMinutes));
    const std::int64_t lease = leaseMinutes * 60'000;
    DD_CHECK(session.signingKey());
    ClaimOutcome reply{qs(session.identity().actor.name), true};
    std::optional<Error> refusal;
    const auto synced = syncSession(session, [&](Batch &conditional) -> Result<> {
        std::vector<Digest> written;
        {
            DD_TRY(auto transaction, Transaction::begin(session));
            const auto issue = claimable(session, ref);
            refusal = issue ? std::nullopt : std::optional(issue.error());
            if (!issue)
                return {};
            reply.warning =
                QString(takeOverNotice(session, (*issue)->id) + u' ' + reservationNotice(session, **issue))
                    .trimmed();
            written.push_back(writeClaim(session, transaction, (*issue)->id, lease, true));
            conditional = transaction.takeUnsaved();
        }
        return noteOwnClaims(session, written);
    });
    if (synced && refusal)
        return tl::unexpected(*refusal);
    if (synced)
        return reply;
    if (synced.error().kind() != Failure::Unreachable)
        return tl::unexpected(synced.error());

    return session.withEnough([&] { return claimOffline(session, ref, lease, reply); });
}

Result<ClaimOutcome> releaseIssue(Session &session, const std::string &ref)
{
    DD_TRY(auto transaction, Transaction::begin(session));
    DD_TRY(const Node *issue, findIssue(session.projection().shared().board(), ref));
    const ClaimBook &book = ClaimBook::of(session);
    const Claim *holder = book.holderOf(issue->id);
    const Claim *claim = book.claimOf(session.identity().key, issue->id);
    if (holder && (!claim || claim->ended || isPerson(session.role()))) {
        if (holder->key() != session.identity().key && !isPerson(session.role()))
            return heldByOther(session, *holder);
        claim = holder;
    }
    if (claim && !claim->ended)
        DD_CHECK(writeRelease(session, transaction, *claim));
    const bool releases = claim && !claim->ended;
    const std::string id(issue->id);
    DD_CHECK(transaction.commit());
    const ClaimBook &after = ClaimBook::of(session);
    const Claim *left = after.holderOf(id);
    ClaimOutcome reply{left ? std::optional(after.nameOf(*left)) : std::nullopt, left && left->confirmed};
    if (!releases)
        reply.warning = Msg::tr("There was no claim to release, so nothing was changed.");
    if (isPerson(session.role()))
        reply.publication = publishDecision(session);
    return reply;
}

} // namespace dd
