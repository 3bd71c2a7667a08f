#include "service/gate/adopting.h"

#include "base/text.h"
#include "board/memory.h"
#include "reading/terms.h"
#include "service/gate/decider.h"
#include "trust/dependencies.h"

namespace dd {

namespace {

/// What of a relay sets the terms of these issues, with all that that depends on.
InboundRelay termsAmong(const Projection &projection, InboundRelay relay,
                        const std::vector<std::string> &issues)
{
    std::erase_if(relay.own, [&](const Event *event) {
        return event->spec().subject != EntityKind::Node || !contains(issues, event->subject);
    });
    std::erase_if(relay.records, [&](const IssueRecord &record) {
        const bool ordersWork = record.aspect == "blocks" || record.aspect == "parent-of";
        return !contains(issues, ordersWork ? record.other : record.issue) ||
               (!ordersWork && !record.field());
    });
    Events needed = relay.own;
    for (const Event *event : relay.own)
        std::ranges::copy(unclearedDependencies(projection, *event), std::back_inserter(needed));
    for (const IssueRecord &record : relay.records)
        std::ranges::copy(unclearedDependencies(projection, record), std::back_inserter(needed));
    std::erase_if(relay.lines, [&](const Event *event) { return !contains(needed, event); });
    relay.superseded.clear();
    relay.results.clear();
    relay.attention = Attention::None;
    relay.kind = RelayKind::Order;
    return relay;
}

struct AdoptionPlan {
    Adoption adoption;
    std::vector<std::string> issues;
    std::vector<RelaySnapshot> snapshots;
};

Result<AdoptionPlan> planAdoption(Session &session, const std::vector<std::string> &refs)
{
    const Projection &projection = session.projection();
    const SharedReader reader(session);
    const Board &board = projection.proposed().board();
    RelayPresenter presenter(session);
    AdoptionPlan plan;
    std::string everything;
    Events creations;
    for (const std::string &ref : refs) {
        DD_TRY(const Node *issue, findIssue(board, ref));
        if (isNote(board, *issue))
            return fail(ErrorCode::NotOrder,
                        Msg::tr("%1 is a note, and cannot be an order.").arg(qs(refOf(issue->id))));
        if (reader.isOrder(*issue) || contains(plan.issues, issue->id))
            continue;
        plan.issues.emplace_back(issue->id);
        plan.adoption.issues << qs(refOf(issue->id));
        everything += issue->id;
        if (const Node *cleared = reader.terms().board().node(issue->id)) {
            plan.adoption.shown.push_back(presenter.presentTerms(*cleared));
            everything += toHex(Terms::of(reader.terms(), *cleared).digest());
        } else {
            creations.push_back(issue->created);
        }
    }
    for (InboundRelay &whole : plan.issues.empty() ? std::vector<InboundRelay>() : findRelays(projection)) {
        const InboundRelay relay = termsAmong(projection, std::move(whole), plan.issues);
        if (relay.own.empty() && relay.records.empty())
            continue;
        std::erase_if(creations, [&](const Event *creation) {
            return !relay.obstacle && contains(relay.lines, creation);
        });
        plan.adoption.shown.push_back(presenter.present(relay));
        everything += plan.snapshots.emplace_back(RelaySnapshot::of(projection, relay)).id();
    }
    if (!creations.empty())
        return fail(ErrorCode::NotClearable,
                    Msg::tr("%1 cannot be approved as it is, so nothing was adopted.")
                        .arg(qs(refOf(creations.front()->subject))),
                    Msg::tr("File it again in your own words."));
    plan.adoption.id = qs(toHex(digestOf(everything))).left(32);
    return plan;
}

Result<> requireSeen(const Adoption &adoption, const QString &shown)
{
    if (!shown.isEmpty() && shown != adoption.id)
        return fail(ErrorCode::UnknownRelay,
                    Msg::tr("It has changed since it was shown, so nothing was adopted."),
                    Msg::tr("Look at it again."));
    for (const Relay &relay : shown.isEmpty() ? adoption.shown : std::vector<Relay>()) {
        const auto marked = std::ranges::find(relay.findings, true, &ShownFinding::isAlarm);
        if (marked != relay.findings.end())
            return fail(ErrorCode::AdoptsMarkedText,
                        Msg::tr("The scanner marks text of %1, so nothing was adopted. %2: %3")
                            .arg(relay.issue, marked->message, marked->text),
                        Msg::tr("Read it with --preview, and pass the id from there to --shown."));
    }
    return {};
}

} // namespace

Result<Adoption> previewAdoption(AsPerson person, const std::vector<std::string> &refs)
{
    return planAdoption(person.session(), refs).map([](AdoptionPlan plan) {
        return std::move(plan.adoption);
    });
}

Result<Adoption> adoptIssues(AsPerson person, const AdoptIssues &request)
{
    Session &session = person.session();
    DD_TRY(auto transaction, Transaction::begin(session));
    DD_TRY(AdoptionPlan plan, planAdoption(session, request.refs));
    DD_CHECK(requireSeen(plan.adoption, request.shown));
    Decider decider(session, transaction);
    transaction.beginDecision();
    if (!plan.issues.empty())
        transaction.record(RecordKind::Adopt,
                           JsonWriter().text("issue", plan.issues.front()).texts("issues", plan.issues));
    for (const RelaySnapshot &snapshot : plan.snapshots)
        DD_CHECK(decider.clear(snapshot, {.overrideReason = request.overrideReason}));
    DD_CHECK(transaction.commit());
    plan.adoption.publication = publishDecision(session);
    return std::move(plan.adoption);
}

} // namespace dd
