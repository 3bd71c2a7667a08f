#include "service/gate/inbox.h"

#include "base/text.h"
#include "reading/readiness.h"
#include "reading/terms.h"
#include "service/gate/importreview.h"
#include "service/gate/relaysnapshot.h"
#include "service/mandates/watching.h"
#include "service/session/relaycache.h"
#include "service/view/sharedreader.h"
#include "trust/proposals.h"

namespace dd {

namespace {

const Mandate *mandateThatGathers(const OrderReader &terms, const InboundRelay &relay)
{
    const Node *order = relay.results.empty() || !relay.author ? nullptr : terms.board().node(relay.issue);
    return order && !isClosed(terms.board(), *order) && isAgentFor(terms, *order, *relay.author)
               ? terms.mandateOn(*order)
               : nullptr;
}

InboundRelay gathered(const Mandate &mandate, std::vector<InboundRelay> parts)
{
    std::ranges::stable_sort(
        parts, {}, [&](const InboundRelay &part) { return std::ranges::find(mandate.issues, part.issue); });
    InboundRelay all{.issue = parts.front().issue,
                     .author = parts.front().author,
                     .isSigned = true,
                     .kind = RelayKind::Result,
                     .mandate = &mandate};
    for (const InboundRelay &part : parts) {
        std::ranges::copy(part.own, std::back_inserter(all.own));
        std::ranges::copy_if(part.lines, std::back_inserter(all.lines),
                             [&](const Event *line) { return !contains(all.lines, line); });
        std::ranges::copy(part.superseded, std::back_inserter(all.superseded));
        std::ranges::copy(part.results, std::back_inserter(all.results));
        all.attention = std::max(all.attention, part.attention);
        all.time = std::max(all.time, part.time);
    }
    return all;
}

std::vector<const Claim *> findSilences(Session &session)
{
    const SharedReader reader(session);
    const ClaimBook &book = ClaimBook::of(session);
    std::vector<const Claim *> claims = reader.orders() ? book.allHeld() : std::vector<const Claim *>();
    std::erase_if(claims, [&](const Claim *claim) {
        const Node &issue = *reader.board().node(claim->issue);
        return isDone(reader.board(), issue) || !book.isStale(*claim) || !reader.isOrder(issue);
    });
    return claims;
}

} // namespace

PlanState stateOfPlan(Session &session, const Mandate &mandate)
{
    const SharedReader reader(session);
    const OrderReader &terms = *reader.orders();
    const std::vector<const Member *> members = session.projection().roster().members();
    bool isFinished = true;
    bool canGoOn = false;
    for (const std::string &id : mandate.issues) {
        const Node *order = terms.board().node(id);
        if (!order || !terms.isOrder(*order) || isDone(terms.board(), *order))
            continue;
        isFinished = isFinished && terms.progressOf(*order).value_or(Progress()).state == Progress::Done;
        canGoOn =
            canGoOn || (isWorkable(terms, *order) && std::ranges::any_of(members, [&](const Member *member) {
                            return isAgentFor(terms, *order, *member);
                        }));
    }
    if (alarmThatEnded(session, mandate))
        return PlanState::EndedByAlarm;
    if (isFinished)
        return PlanState::Finished;
    if (!mandate.lastsAt(session.now()))
        return mandate.isStopped ? PlanState::Stopped : PlanState::OutOfTime;
    return canGoOn ? PlanState::Running : PlanState::Stalled;
}

std::vector<InboundRelay> inboundRelays(Session &session)
{
    std::vector<InboundRelay> relays = withImportsGathered(session.projection(), relaysOf(session));
    const SharedReader reader(session);
    const OrderReader *terms = reader.orders();
    if (!terms || session.projection().cleared().orders().mandates().empty())
        return relays;
    std::vector<InboundRelay> single;
    std::map<const Mandate *, std::vector<InboundRelay>> byMandate;
    for (InboundRelay &relay : relays) {
        // Talk on an order that is running will go with its result.
        const Node *order = relay.urgent && !relay.isPressing && relay.results.empty()
                                ? terms->board().node(relay.issue)
                                : nullptr;
        if (order && terms->runningMandateOn(*order))
            relay.urgent = false;
        const Mandate *mandate = mandateThatGathers(*terms, relay);
        (mandate ? byMandate[mandate] : single).push_back(std::move(relay));
    }
    for (auto &[mandate, parts] : byMandate)
        single.emplace_back(gathered(*mandate, std::move(parts))).urgent =
            stateOfPlan(session, *mandate) != PlanState::Running;
    std::ranges::stable_sort(single, {}, &InboundRelay::time);
    return single;
}

Inbox findInbox(Session &session)
{
    Inbox inbox{.inbound = inboundRelays(session), .silences = findSilences(session)};
    if (isPerson(session.role()))
        inbox.outbound = outboundRelays(session);
    inbox.mismatches = findMismatches(session.projection(), inbox.inbound);
    return inbox;
}

} // namespace dd
