#include "service/claims/claimrecords.h"

#include "base/text.h"
#include "service/claims/claimbook.h"
#include "service/people/enrolment.h"
#include "service/sync/publishing.h"

namespace dd {

namespace {

tl::unexpected<Error> heldByOther(const ClaimBook &book, const Claim &claim)
{
    return fail(ErrorCode::Claimed, Msg::tr("%1 holds %2.").arg(book.nameOf(claim), qs(refOf(claim.issue))),
                Msg::tr("Take another issue; a person can release this one."));
}

/// The claim, and its mirror for Epiq: the holder as an assignee, in place of any earlier holder.
Result<> writeClaim(Session &session, Transaction &transaction, const Node &issue, std::int64_t lease,
                    bool confirmed)
{
    const ClaimBook &book = ClaimBook::of(session);
    const Identity &self = session.identity();
    Planner planner = transaction.planner();
    if (const Claim *earlier = book.holderOf(issue.id);
        confirmed && earlier && earlier->holder.id != self.actor.id)
        DD_CHECK(planner.unassign(issue, earlier->holder.id));
    DD_CHECK(planner.assign(issue.id, self.actor.id));
    transaction.seal();
    transaction.record(RecordKind::Claim, identityFields(self.actor)
                                              .text("issue", issue.id)
                                              .text("state", confirmed ? "confirmed" : "provisional")
                                              .number("turn", book.nextTurn(issue.id))
                                              .number("lease", lease));
    return {};
}

Result<const Node *> claimable(Session &session, std::string_view ref)
{
    const Board &board = session.projection().shared().board();
    DD_TRY(const Node *issue, findIssue(board, ref));
    if (isClosed(board, *issue))
        return fail(ErrorCode::Closed, Msg::tr("%1 is closed.").arg(qs(refOf(issue->id))),
                    Msg::tr("Reopen it first."));
    const ClaimBook &book = ClaimBook::of(session);
    if (const Claim *blocker = book.blockerOf(issue->id); blocker && blocker->key() != session.identity().key)
        return heldByOther(book, *blocker);
    return issue;
}

} // namespace

Reply claimIssue(Session &session, std::string_view ref, std::int64_t lease)
{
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
    QJsonObject reply{{"holder", qs(session.identity().actor.name)}, {"confirmed", true}};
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
    reply["confirmed"] = false;
    reply["warning"] = Msg::tr("The remote is out of reach, so the claim is provisional. The next sync "
                               "confirms it, or says who was first.");
    return reply;
}

Result<> confirmProvisionalClaims(Session &session, Batch &conditional)
{
    if (!session.identity().hasKey() || session.projection().ledger().ofKind(RecordKind::Claim).empty())
        return {};
    DD_CHECK(session.refresh());
    const auto hopefuls = [&] {
        const ClaimBook &book = ClaimBook::of(session);
        std::vector<const Claim *> claims = book.claimsOf(session.identity().key);
        std::erase_if(claims, [&](const Claim *claim) {
            return claim->confirmed || claim->ended || book.takenBy(*claim) ||
                   !claimable(session, claim->issue);
        });
        return claims;
    };
    if (hopefuls().empty())
        return {};
    DD_TRY(auto transaction, Transaction::begin(session));
    for (const Claim *claim : hopefuls()) {
        if (!writeClaim(session, transaction, *session.projection().shared().board().node(claim->issue),
                        claim->lease, true))
            transaction.events().take();
    }
    conditional = transaction.takeUnsaved();
    return {};
}

Reply releaseIssue(Session &session, std::string_view ref)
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
    const QJsonObject reply{{"holder", left ? QJsonValue(after.nameOf(*left)) : QJsonValue::Null},
                            {"confirmed", left && left->confirmed}};
    return isPerson(session.role()) ? publishDecision(session, reply) : reply;
}

std::optional<QString> lostClaimNotice(Session &session, std::string_view issue)
{
    const ClaimBook &book = ClaimBook::of(session);
    const Claim *claim = book.claimOf(session.identity().key, issue);
    if (const auto taker = claim ? book.takenBy(*claim) : std::nullopt)
        return Msg::tr(
                   "You no longer hold %1: %2 took it or released it. Stop work on it, or claim it again.")
            .arg(qs(refOf(issue)), *taker);
    return std::nullopt;
}

QJsonArray lostClaimsJson(Session &session)
{
    const ClaimBook &book = ClaimBook::of(session);
    QJsonArray lost;
    for (const Claim *claim : book.claimsOf(session.identity().key)) {
        const Board &board = session.projection().shared().board();
        const Node *issue = board.node(claim->issue);
        if (const auto taker = book.takenBy(*claim);
            taker && issue && isVisible(board, *issue) && !isDone(board, *issue))
            lost << QJsonObject{{"issue", qs(refOf(claim->issue))}, {"by", *taker}};
    }
    return lost;
}

} // namespace dd
