#include "reading/gatekeeperfeed.h"

#include "base/text.h"
#include "board/queries.h"
#include "intent/grouping.h"
#include "intent/showntext.h"
#include "intent/storedform.h"
#include "log/ids.h"

#include <map>

namespace dd {

namespace {

/// It goes by the decision's last comment, or else its first creation or last change.
Arrival arrivalOfEvents(const Reader &reader, const Events &events)
{
    constexpr std::size_t MostOthers = 30;
    const Event *main = events.back();
    const auto weight = [](const Event *event) {
        return event->action == Action::AddComment ? 2 : event->action == Action::AddIssue ? 1 : 0;
    };
    for (const Event *event : events) {
        if (weight(event) > weight(main) || weight(event) == 2)
            main = event;
    }
    Arrival arrival = arrivalOf(reader, *main, 0).describe();
    Events others = events;
    std::ranges::stable_sort(others, std::greater(), weight);
    for (const Event *event : others) {
        if (event != main && arrival.others.size() < MostOthers)
            arrival.others.push_back(arrivalOf(reader, *event, 0).describe());
    }
    for (const Event *event : events)
        arrival.issues << qs(refOf(event->node()));
    arrival.issues.removeDuplicates();
    return arrival;
}

void addClearedEvents(ArrivalFeed &feed, const Gatekeeper &gatekeeper)
{
    const Reader &reader = gatekeeper.reader();
    std::map<std::pair<Digest, std::string_view>, std::size_t> places;
    std::vector<Events> decisions;
    for (const Event *event : gatekeeper.clearedEvents()) {
        if (!visibleIssueOf(reader, *event) || gatekeeper.wrote(*event))
            continue;
        const ClearingDecision decision = gatekeeper.decisionOn(*event);
        const auto [place, isNew] =
            places.try_emplace({decision.id, decision.isOfRelay ? "" : event->node()}, decisions.size());
        if (isNew)
            decisions.emplace_back();
        decisions[place->second].push_back(event);
    }
    for (Events &events : decisions) {
        const Event &first = *events.front();
        feed.items.push_back(
            {first.digest(), reader.timeOfCreation(first),
             [&reader, events = std::move(events)] { return arrivalOfEvents(reader, events); }});
    }
}

Arrival arrivalOfDrafts(const Reader &reader, std::span<const Draft> drafts)
{
    const Draft &first = drafts.front();
    Arrival arrival{.kind = QStringLiteral("draft ") + nameOf(first.outcome),
                    .author = first.decidedBy,
                    .text = first.reason,
                    .trust = Trust::Person};
    for (const std::string &issue : issuesOf(drafts))
        arrival.issues << qs(refOf(issue));
    arrival.issue = arrival.issues.value(0, qs(refOf(subjectOf(first.intent))));
    if (const auto issue = findIssue(reader.board(), arrival.issue->toStdString()))
        arrival.title = qs((*issue)->title);
    QStringList verbs;
    for (const Draft &draft : drafts)
        verbs << qs(verbOf(draft.intent));
    verbs.removeDuplicates();
    if (first.outcome != DraftOutcome::Rejected)
        arrival.text = Msg::tr("Published: %1.").arg(verbs.join(", "));
    return arrival;
}

void addDecidedDrafts(ArrivalFeed &feed, const Gatekeeper &gatekeeper)
{
    // Told without it, a gatekeeper would start on another try. If it comes later, it is told again.
    constexpr std::int64_t WaitForReasonMs = 120'000;
    std::map<Digest, std::size_t> places;
    std::vector<std::vector<Draft>> decisions;
    for (Draft &draft : gatekeeper.drafts(WhichDrafts::All)) {
        feed.lastOwnWrite = draft.time;
        if (draft.outcome == DraftOutcome::Waiting)
            continue;
        const auto [place, isNew] = places.try_emplace(draft.decision, decisions.size());
        if (isNew)
            decisions.emplace_back();
        decisions[place->second].push_back(std::move(draft));
    }
    for (std::vector<Draft> &drafts : decisions) {
        const Draft &draft = drafts.front();
        if (draft.awaitsReason && std::abs(gatekeeper.now() - draft.decidedAt) < WaitForReasonMs)
            continue;
        const std::pair first(draft.wasDecidedBefore || draft.awaitsReason
                                  ? keyedDigestOf(draft.decision, nameOf(draft.outcome))
                                  : draft.digest,
                              draft.decidedAt);
        feed.items.push_back(
            {first.first, first.second, [&reader = gatekeeper.reader(), drafts = std::move(drafts)] {
                 return arrivalOfDrafts(reader, drafts);
             }});
    }
}

} // namespace

ArrivalFeed feedOf(const Gatekeeper &gatekeeper)
{
    ArrivalFeed feed;
    addClearedEvents(feed, gatekeeper);
    addDecidedDrafts(feed, gatekeeper);
    std::ranges::stable_sort(feed.items, {}, &ArrivalFeed::Item::time);
    for (const PassedProgress &passed : gatekeeper.passedProgress()) {
        const auto describe = [passed] {
            return Arrival{.kind = "progress",
                           .issue = qs(refOf(passed.issue->id)),
                           .title = qs(passed.issue->title),
                           .trust = passed.isCleared ? Trust::Cleared : Trust::Agent,
                           .progress = passed.progress};
        };
        feed.items.push_back({passed.id, ArrivalFeed::Standing, describe, passed.isCleared});
    }
    return feed;
}

} // namespace dd
