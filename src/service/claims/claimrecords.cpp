#include "service/claims/claimrecords.h"

#include "base/text.h"

namespace dd {

tl::unexpected<Error> heldByOther(const ClaimBook &book, const Claim &claim)
{
    return fail(ErrorCode::Claimed, Msg::tr("%1 holds %2.").arg(book.nameOf(claim), qs(refOf(claim.issue))),
                Msg::tr("Take another issue; a person can release this one."));
}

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

std::vector<LostClaim> lostClaims(Session &session)
{
    const ClaimBook &book = ClaimBook::of(session);
    std::vector<LostClaim> lost;
    for (const Claim *claim : book.claimsOf(session.identity().key)) {
        const Board &board = session.projection().shared().board();
        const Node *issue = board.node(claim->issue);
        if (const auto taker = book.takenBy(*claim);
            taker && issue && isVisible(board, *issue) && !isDone(board, *issue))
            lost.push_back({qs(refOf(claim->issue)), *taker});
    }
    return lost;
}

} // namespace dd
