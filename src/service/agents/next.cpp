#include "service/agents/next.h"

#include "base/text.h"
#include "board/criteria.h"
#include "reading/readiness.h"
#include "reading/terms.h"
#include "service/agents/claiming.h"
#include "service/agents/offers.h"
#include "service/agents/pacing.h"
#include "service/claims/claimrecords.h"
#include "service/claims/controls.h"
#include "service/claims/results.h"
#include "service/repos/repolinks.h"
#include "service/repos/repositories.h"

#include <QDeadlineTimer>

namespace dd {

namespace {

struct Pick {
    /// Empty if there is none.
    std::string issue;
    bool isResumed = false;
    QString warning;
};

Pick bestOrder(Session &session, const TakeNext &request)
{
    const SharedReader reader(session);
    Nodes orders = ordersOnOffer(reader);
    std::erase_if(orders,
                  [&](const Node *order) { return request.isWanted && !request.isWanted(order->id); });
    if (orders.empty())
        return {};
    const std::string issue(orders.front()->id);
    const Claim *claim = ClaimBook::of(session).leaseOn(issue);
    return {issue, claim && claim->confirmed && isOwnClaim(session, *claim), takeOverNotice(session, issue)};
}

/// Going on with an order renews a claim that is half spent, or was on other criteria.
bool needsClaim(Session &session, const Pick &pick)
{
    if (!pick.isResumed)
        return !pick.issue.empty();
    const ClaimBook &book = ClaimBook::of(session);
    const Claim &held = *book.leaseOn(pick.issue);
    const Node *order = session.projection().cleared().board().node(pick.issue);
    return !order || (session.options().isUnderRunner && !held.isByRunner) ||
           session.now() - book.renewedAt(held) >= held.lease / 2 || criteriaChangedSince(held, *order);
}

/// Finds none if no sync is due at that pace.
Result<Pick> claimBestOrder(Session &session, const TakeNext &request, Pace pace)
{
    // What is on offer here is worth a sync of its own, but not again and again while syncs are failing.
    if (pace == Pace::Sparing && !Traffic(session.store()).failure() && hasOrderOnOffer(session, request))
        pace = Pace::UnlessBackingOff;
    Pick pick;
    const auto claim = [&](Batch &conditional) -> Result<> {
        std::vector<Digest> written;
        {
            DD_TRY(auto transaction, Transaction::begin(session));
            pick = bestOrder(session, request);
            if (!needsClaim(session, pick))
                return {};
            const std::int64_t minutes =
                session.options().isUnderRunner ? RunnersLeaseMinutes : UsualLeaseMinutes;
            written.push_back(writeClaim(session, transaction, pick.issue, minutes * 60'000, true));
            conditional = transaction.takeUnsaved();
        }
        return noteOwnClaims(session, written);
    };
    DD_CHECK(syncSession(session, claim, pace));
    return pick;
}

/// Its blockers and children, by id.
std::vector<std::string> earlierWorkOf(Session &session, const std::string &issue)
{
    const SharedReader reader(session);
    std::vector<std::string> ids;
    for (const Link *link : reader.terms().links().of(issue)) {
        if (link->kind == "blocks" && link->to == issue)
            ids.push_back(link->from);
        else if (link->kind == "parent-of" && link->from == issue)
            ids.push_back(link->to);
    }
    return ids;
}

FinishedBefore codeLeftBy(Session &session, const Node &earlier)
{
    constexpr std::size_t MostCommits = 5;
    FinishedBefore finished{qs(refOf(earlier.id)), qs(earlier.title)};
    std::vector<const CodeCommit *> commits = CommitBook::of(session).on(earlier);
    sortNewestFirst(commits);
    for (const CodeCommit *commit : commits) {
        // An excerpt must have the other issues that it names.
        const std::string refs = refsOf(*commit->commit);
        for (std::size_t at = 0; at < refs.size(); at += RefLength)
            (void)findIssue(session.projection().shared().board(), refs.substr(at, RefLength));
        CommitInfo info = commitInfoOf(*commit);
        if (!info.branch.isEmpty() && !finished.branches.contains(info.branch))
            finished.branches << info.branch;
        if (finished.commits.size() < MostCommits)
            finished.commits.push_back(std::move(info));
    }
    return finished;
}

Result<Assignment> assignmentOf(Session &session, const Pick &pick, BriefRequest request)
{
    const SharedReader reader(session);
    const Reader &terms = reader.terms();
    DD_TRY(const Node *order, findIssue(terms.board(), pick.issue));
    Assignment assignment{issueOf(terms, *order), criteriaIn(order->description), pick.isResumed,
                          session.projection().cleared().orders().of(order->id).sentBack != nullptr};
    request.ref = pick.issue;
    request.onlyApproved = true;
    request.withoutIssue = true;
    DD_TRY(assignment.brief, briefOn(reader, request));
    for (const std::string &id : earlierWorkOf(session, pick.issue)) {
        if (const auto before = findIssue(terms.board(), id))
            assignment.waitedFor.push_back(codeLeftBy(session, **before));
    }
    return assignment;
}

} // namespace

bool hasOrderOnOffer(Session &session, const TakeNext &request)
{
    return !session.withEnough([&] { return bestOrder(session, request); }).issue.empty();
}

Result<NextOrder> takeNextOrder(Session &session, const TakeNext &request)
{
    DD_CHECK(session.signingKey());
    const QDeadlineTimer deadline(request.wait);
    Result<Pick> pick = claimBestOrder(session, request, firstPaceOfWait(session, request.wait));
    std::uint64_t examined = 0;
    while (!deadline.hasExpired() &&
           (pick ? pick->issue.empty() : pick.error().kind() == Failure::Unreachable)) {
        DD_CHECK(
            session.options().job.pause(static_cast<int>(std::min<qint64>(250, deadline.remainingTime()))));
        // Another process may have fetched an order.
        const bool isDue = isSyncDue(session.store(), Pace::Sparing);
        if (const std::uint64_t size = session.store().journal().size();
            std::exchange(examined, size) != size || isDue) {
            DD_CHECK(session.refresh());
            pick = claimBestOrder(session, request, Pace::Sparing);
        }
    }
    if (!pick) {
        Pick held = pick.error().kind() == Failure::Unreachable
                        ? session.withEnough([&] { return bestOrder(session, request); })
                        : Pick();
        if (!held.isResumed)
            return tl::unexpected(pick.error());
        held.warning = pick.error().text();
        pick = held;
    }
    NextOrder next{.warning = pick->warning};
    if (session.role() == Role::None && session.projection().clearance().isProtected())
        session.addCaveat(Msg::tr("This identity is not enrolled, so it counts as unverified, and no mandate "
                                  "lets its progress through."));
    else if (session.projection().cleared().stoppedAt())
        session.addCaveat(
            Msg::tr("An alarm has stopped the cleared view, so newer orders are not on offer."));
    if (const auto running = requireRunning(session); !running)
        session.addCaveat(running.error().text());
    if (!pick->issue.empty()) {
        // That work was pushed a moment ago, by another sandbox. Without it the order is still the agent's.
        if (!session.withEnough([&] { return earlierWorkOf(session, pick->issue); }).empty())
            (void)fetchRepos(session, {});
        DD_TRY(next.assignment,
               session.withEnough([&] { return assignmentOf(session, *pick, request.brief); }));
    }
    return next;
}

} // namespace dd
