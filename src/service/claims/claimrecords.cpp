#include "service/claims/claimrecords.h"

#include "base/text.h"
#include "reading/terms.h"
#include "service/claims/clocks.h"
#include "service/claims/controls.h"
#include "service/claims/results.h"
#include "trust/clearedreader.h"

namespace dd {

namespace {

constexpr std::string_view OwnClaimNote = "private/claims";

bool isReservedOnCleared(Session &session, std::string_view issue, const Actor &agent)
{
    const ClearedReader terms(session.projection(), session.memo<ClearedReader::Caches>(), {}, session.now());
    const Node *order = terms.board().node(issue);
    return order && isReservedFor(terms, *order, agent);
}

Result<> planUnassignment(Session &session, Planner &planner, const Claim &claim)
{
    const Node *issue = planner.board().node(claim.issue);
    if (!issue || issue->locked || claim.keepsAssignee ||
        isReservedOnCleared(session, claim.issue, claim.holder))
        return {};
    return planner.unassign(*issue, claim.holder.id);
}

void recordRelease(Transaction &transaction, const Claim &claim)
{
    transaction.recordLines(RecordKind::Claim, {&claim.record->digest(), 1}, {},
                            JsonWriter().text("issue", claim.issue).text("state", "released"));
}

} // namespace

tl::unexpected<Error> heldByOther(Session &session, const Claim &claim)
{
    const QString holder = ClaimBook::of(session).nameOf(claim);
    const QString ref = qs(refOf(claim.issue));
    if (claim.key() == session.identity().key)
        return fail(
            ErrorCode::Claimed, Msg::tr("Another machine with the key of %1 holds %2.").arg(holder, ref),
            Msg::tr("Take another issue. If that copy of this sandbox is gone, release this one first."));
    return fail(
        ErrorCode::Claimed,
        QString(Msg::tr("%1 holds %2.").arg(holder, ref) + u' ' + clockNotice(session, *claim.record, holder))
            .trimmed(),
        Msg::tr("Take another issue; a person can release this one."));
}

Digest writeClaim(Session &session, Transaction &transaction, std::string_view issue, std::int64_t lease,
                  bool confirmed)
{
    const ClaimBook &book = ClaimBook::of(session);
    const Actor &self = session.identity().actor;
    Planner planner = transaction.planner();
    const Node *shared = planner.board().node(issue);
    const Claim *earlier = book.holderOf(issue) ? book.holderOf(issue) : book.latestConfirmed(issue);
    const bool renews = earlier && earlier->holder.id == self.id &&
                        (!earlier->ended || earlier->ended->kind == RecordKind::Result);
    const bool keeps =
        renews ? earlier->keepsAssignee
               : shared && contains(shared->assignees, planner.board().contributors.indexOf(self.id));
    // The mirror is a courtesy, and nobody may keep an order from being taken by locking it.
    if (confirmed && earlier && earlier->holder.id != self.id &&
        (!earlier->ended || earlier->ended->kind == RecordKind::Result))
        (void)planUnassignment(session, planner, *earlier);
    if (shared)
        (void)planner.assign(shared->id, self.id);
    transaction.seal();

    JsonWriter fields = identityFields(self)
                            .text("issue", issue)
                            .text("state", confirmed ? "confirmed" : "provisional")
                            .number("turn", book.nextTurn(issue))
                            .number("lease", lease)
                            .flag("keeps", keeps)
                            .flag("noted", confirmed);
    if (session.options().isUnderRunner)
        fields.flag("runner", true);
    const ClearedView &cleared = session.projection().cleared();
    if (const Node *order = cleared.board().node(issue); order && cleared.isOrder(*order)) {
        fields.text("criteria", criteriaMark(order->description));
        if (confirmed && !hasStarted(session, issue))
            fields.merge(nextPieceOn(session, issue, {}).fields());
    }
    return transaction.record(RecordKind::Claim, fields);
}

Result<> writeRelease(Session &session, Transaction &transaction, const Claim &claim)
{
    Planner planner = transaction.planner();
    DD_CHECK(planUnassignment(session, planner, claim));
    transaction.seal();
    recordRelease(transaction, claim);
    return {};
}

void releaseWithMirrors(Session &session, Transaction &transaction, std::span<const Digest> lines)
{
    for (const Digest &line : lines) {
        const Event *event = session.projection().log().find(line);
        const Claim *claim = event && event->action == Action::AddAssignee
                                 ? ClaimBook::of(session).leaseOn(event->subject)
                                 : nullptr;
        if (claim && claim->holder.id == event->other)
            recordRelease(transaction, *claim);
    }
}

Result<> noteOwnClaims(Session &session, std::span<const Digest> claims)
{
    for (const Digest &claim : claims)
        DD_CHECK(session.addNote(OwnClaimNote, {{"claim", qs(toHex(claim))}}));
    return {};
}

std::vector<Line> spentClaimNotes(Session &session)
{
    std::vector<Line> spent;
    FlatJson note;
    std::ranges::copy_if(session.notes(OwnClaimNote), std::back_inserter(spent), [&](const Line &line) {
        note.read(line.text);
        const Record *record =
            session.projection().ledger().find(digestFromHex(note.text("claim")).value_or(Digest{}));
        // It lost its race, or a result of its holder's has ended it.
        if (!record)
            return session.now() - note.number("time") > 7 * DayMs;
        const std::string issue(record->body().text("issue"));
        return std::ranges::any_of(ClaimBook::of(session).claimsOn(issue), [&](const Claim &claim) {
            return claim.record == record && claim.ended && claim.ended->kind == RecordKind::Result;
        });
    });
    return spent;
}

bool isOwnClaim(Session &session, const Claim &claim)
{
    struct Noted {
        std::size_t taken = 0;
        HashSet<std::string> claims;
    };
    if (claim.key() != session.identity().key)
        return false;
    auto &noted = session.memo<Noted>();
    FlatJson note;
    for (const auto notes = session.notes(OwnClaimNote); noted.taken < notes.size(); ++noted.taken) {
        if (note.read(notes[noted.taken].text))
            noted.claims.emplace(note.text("claim"));
    }
    return !claim.isNoted || noted.claims.contains(toHex(claim.record->digest()));
}

bool keepsOut(Session &session, const Claim &claim)
{
    // This machine's own writes would renew a copy's lease for ever.
    if (claim.key() == session.identity().key)
        return claim.confirmed && !isOwnClaim(session, claim) &&
               session.now() - claim.record->time <= claim.lease;
    return claim.confirmed && !ClaimBook::of(session).isStale(claim);
}

Result<const Node *> claimable(Session &session, std::string_view ref)
{
    const Board &board = session.projection().shared().board();
    DD_TRY(const Node *issue, findIssue(board, ref));
    if (isClosed(board, *issue))
        return fail(ErrorCode::Closed, Msg::tr("%1 is closed.").arg(qs(refOf(issue->id))),
                    Msg::tr("Reopen it first."));
    if (standingResultOn(session, issue->id))
        return fail(ErrorCode::HasResult, Msg::tr("%1 has a result.").arg(qs(refOf(issue->id))),
                    Msg::tr("It can be taken again once a person sends it back."));
    const Claim *holder = ClaimBook::of(session).holderOf(issue->id);
    if (holder && keepsOut(session, *holder))
        return heldByOther(session, *holder);
    if (!holder || !isOwnClaim(session, *holder) || ownControl(session).state == Control::Stopped)
        DD_CHECK(requireRunning(session));
    return issue;
}

Result<> confirmProvisionalClaims(Session &session, Batch &conditional)
{
    if (!session.identity().hasKey() ||
        (!session.index() && session.projection().ledger().ofKind(RecordKind::Claim).empty()))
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
    std::vector<Digest> written;
    {
        DD_TRY(auto transaction, Transaction::begin(session));
        for (const Claim *claim : hopefuls())
            written.push_back(writeClaim(session, transaction, claim->issue, claim->lease, true));
        conditional = transaction.takeUnsaved();
    }
    return noteOwnClaims(session, written);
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
        const auto taker = book.takenBy(*claim);
        if (const Node *issue = taker ? board.node(claim->issue) : nullptr;
            issue && isVisible(board, *issue) && !isDone(board, *issue))
            lost.push_back({qs(refOf(claim->issue)), *taker});
    }
    return lost;
}

} // namespace dd
