#include "desktop/inbox/decisionrequest.h"

#include "base/text.h"
#include "desktop/inbox/pageverbs.h"
#include "service/gate/mandating.h"
#include "service/gate/relays.h"
#include "service/gate/responding.h"
#include "service/security/verifying.h"

namespace dd {

namespace {

/// The refs of the orders that a verb on results is about.
QStringList ordersOf(const DecisionRequest &request)
{
    const bool isForOne = request.verb == Verb::AcceptOne || request.verb == Verb::RequestChanges;
    return isForOne ? QStringList{request.order} : ordersToAccept(request.chosen.pages.front()->relay);
}

ApproveRelays approvalOf(const DecisionRequest &request)
{
    ApproveRelays approve{utf8Of(request.relayIds()), {.overrideReason = request.words.toStdString()}};
    for (const PagePointer &page : request.chosen.covered()) {
        approve.approval.edits.merge(request.amendments.editsTo(page->relay));
        for (const QString &ref : request.amendments.droppedFrom(page->relay))
            approve.approval.dropped.push_back(ref.toStdString());
    }
    approve.approval.onlyOpen = request.verb == Verb::AdoptOpen;
    if (request.verb == Verb::Run)
        approve.runUntil = request.until;
    return approve;
}

} // namespace

QStringList DecisionRequest::relayIds() const
{
    QStringList ids;
    for (const PagePointer &page : chosen.covered())
        ids << page->relay.id;
    return ids;
}

bool DecisionRequest::leavesSome() const
{
    using enum Verb::Id;
    if (const Relay &relay = chosen.pages.front()->relay; relay.import && !chosen.among)
        return verb == AdoptOpen || (verb == Approve && !amendments.droppedFrom(relay).isEmpty());
    return contains(std::array{Accept, AcceptWithoutNote, AcceptOne, RequestChanges}, verb) &&
           ordersOf(*this).size() < chosen.pages.front()->relay.issues.size();
}

SessionWork DecisionRequest::work() const
{
    const InboxPage &page = *chosen.pages.front();
    const std::vector<std::string> ids = utf8Of(relayIds());
    const std::string text = words.toStdString();
    switch (verb) {
    case Verb::Approve:
    case Verb::AdoptOpen:
    case Verb::Run:
        return erased(
            [request = approvalOf(*this)](AsPerson person) { return approveRelays(person, request); });
    case Verb::Accept:
    case Verb::AcceptWithoutNote:
    case Verb::AcceptOne:
        return erased(
            [request = AcceptResults{ids, verb == Verb::AcceptWithoutNote, utf8Of(ordersOf(*this)), text}](
                AsPerson person) { return acceptResults(person, request); });
    case Verb::RequestChanges:
        return erased([request = RequestChanges{ids.front(), text, utf8Of(ordersOf(*this))}](
                          AsPerson person) { return requestChanges(person, request); });
    case Verb::Answer:
        return erased([request = AnswerQuestion{ids.front(), text, choice}](AsPerson person) {
            return answerQuestion(person, request);
        });
    case Verb::StopPlan:
        return erased(
            [refs = utf8Of(page.relay.issues)](AsPerson person) { return stopOrders(person, refs); });
    case Verb::Dismiss:
        return erased([id = page.alarm.value_or(Alarm()).id](Session &session) {
            return dismissAlarms(session, {id});
        });
    case Verb::Reject:
    case Verb::Keep: return erased([ids, text](AsPerson person) { return rejectRelays(person, ids, text); });
    default: Q_UNREACHABLE();
    }
}

QString DecisionRequest::outcome() const
{
    const InboxPage &page = *chosen.pages.front();
    const auto count = static_cast<int>(relayIds().size());
    if (chosen.among)
        return verb == Verb::Approve ? Msg::tr("Approved %n relay(s).", nullptr, count)
                                     : Msg::tr("Rejected %n relay(s).", nullptr, count);
    const QString title =
        shortened(verb == Verb::AcceptOne || verb == Verb::RequestChanges ? valueOr(page.orders, order).title
                                                                          : page.entry.title,
                  60);
    if (page.relay.import && verb != Verb::Reject)
        return (leavesSome() ? Msg::tr("Adopted a part of %1.") : Msg::tr("Adopted %1."))
            .arg(page.relay.import->file);
    switch (verb) {
    case Verb::Approve:
        return (page.entry.kind == ItemKind::Silence    ? Msg::tr("Another agent can now take “%1”.")
                : page.entry.kind == ItemKind::Proposal ? Msg::tr("Took the change: %1")
                                                        : Msg::tr("Approved: %1"))
            .arg(title);
    case Verb::Run: return Msg::tr("Approved, and running: %1").arg(title);
    case Verb::Accept:
    case Verb::AcceptWithoutNote:
    case Verb::AcceptOne:
        return (page.entry.holdsUpWork ? Msg::tr("Closed: %1") : Msg::tr("Accepted: %1")).arg(title);
    case Verb::RequestChanges: return Msg::tr("Sent back: %1").arg(title);
    //: %1 is the name of an agent.
    case Verb::Answer: return Msg::tr("Answered %1.").arg(page.relay.author);
    case Verb::Reject:
        return (page.entry.kind == ItemKind::Proposal ? Msg::tr("Restored the order: %1")
                                                      : Msg::tr("Rejected: %1"))
            .arg(title);
    case Verb::StopPlan: return Msg::tr("The plan is stopped.");
    default: return {};
    }
}

} // namespace dd
