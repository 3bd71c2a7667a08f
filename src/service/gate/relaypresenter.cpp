#include "service/gate/relaypresenter.h"

#include "base/text.h"
#include "board/criteria.h"
#include "intent/folding.h"
#include "intent/grouping.h"
#include "intent/remarks.h"
#include "intent/showntext.h"
#include "intent/storedform.h"
#include "reading/changes.h"
#include "reading/readiness.h"
#include "reading/terms.h"
#include "service/claims/results.h"
#include "service/gate/planwords.h"
#include "service/session/hostword.h"
#include "service/write/meaning.h"
#include "trust/clearedreader.h"
#include "trust/questions.h"

namespace dd {

namespace {

void addChange(Relay &relay, const Change &change, const QString &key, const QString &by = {})
{
    const std::vector<Finding> found = relay.outbound ? scanDraft(change.text) : scanText(change.text);
    const auto blanks = std::ranges::count(found, Finding::Blanks, &Finding::kind);
    for (bool listedBlanks = false; const Finding &finding : found) {
        // An import's texts are not all shown, so what such a mark leads into has to be.
        const bool leadsOn = relay.kind == RelayKind::Import &&
                             (finding.kind == Finding::Markup || finding.kind == Finding::Instruction);
        const QString text = leadsOn ? change.text.mid(finding.span.start, 200).simplified()
                                     : change.text.mid(finding.span.start, finding.span.length);
        if (finding.kind != Finding::Blanks)
            relay.findings.push_back(
                {finding.name(), finding.message(), revealed(shortened(text, 120)), finding.isAlarm()});
        else if (!std::exchange(listedBlanks, true))
            relay.findings.push_back({finding.name(), finding.message(),
                                      Msg::tr("in %n place(s)", nullptr, static_cast<int>(blanks)), true});
    }
    relay.changes.push_back({key,
                             change.what,
                             change.text,
                             by.isEmpty() ? change.field : "",
                             by,
                             markedRuns(change.text, change.before, found),
                             {},
                             change.before});
}

ShownOrder shownOrderOf(const Reader &reader, const Node &issue)
{
    ShownOrder order{qs(refOf(issue.id)), qs(issue.title)};
    for (const Node *blocker : sourcesOf(reader, issue, "blocks"))
        order.after << qs(refOf(blocker->id));
    for (const Node *parent : sourcesOf(reader, issue, "parent-of"))
        order.parent = qs(refOf(parent->id));
    order.criteria = criteriaIn(issue.description);
    return order;
}

/// Says so if an event of a draft replaces a text that a person wrote while the draft waited.
void warnOfOverwriting(Relay &relay, const ClearedView &cleared, const Event &event, std::int64_t drafted)
{
    const Node *issue = cleared.board().node(event.subject);
    const Event *present = !issue                                    ? nullptr
                           : event.action == Action::EditTitle       ? issue->titled
                           : event.action == Action::EditDescription ? issue->described
                                                                     : nullptr;
    const LineTrust lineTrust = present ? cleared.lineTrustOf(present->digest()) : LineTrust();
    if (present && lineTrust.trust == Trust::Person && cleared.timeOf(present->digest()) > drafted)
        relay.findings.push_back(
            {"overwrites",
             Msg::tr("Replaces what %1 wrote after it was drafted").arg(qs(lineTrust.author->name)),
             shortened(qs(present->text).simplified(), 120), true});
}

} // namespace

QString Relay::text() const
{
    QStringList lines;
    QString heading;
    for (const ShownChange &change : changes) {
        if ((orders.size() > 1 || import) && !change.issue.isEmpty() &&
            std::exchange(heading, change.issue) != change.issue)
            lines << (lines.isEmpty() ? "[" : "\n[") + heading + u']';
        lines << (change.text.isEmpty() ? change.what : change.what + ": " + change.text);
    }
    return lines.join(u'\n');
}

void RelayPresenter::identify(Relay &relay, RelaySnapshot snapshot, const Board &board)
{
    relay.id = qs(snapshot.id());
    if (!snapshot.issue.empty())
        relay.issue = qs(refOf(snapshot.issue));
    if (relay.issues.isEmpty() && !relay.issue.isEmpty())
        relay.issues << relay.issue;
    if (const Node *issue = snapshot.outbound ? findIssue(board, snapshot.issue).value_or(nullptr)
                                              : board.node(snapshot.issue)) {
        const Node *shared = m_reader.board().node(issue->id);
        relay.subject = {qs(issue->id), qs(issue->title), qs(parentOf(board, *issue).title),
                         shared && isVisible(m_reader.board(), *shared)};
    }
    m_snapshots.push_back(std::move(snapshot));
}

void RelayPresenter::warnOfImpersonation(Relay &relay) const
{
    for (const Member *member : m_session.projection().roster().members()) {
        if (looksAlike(relay.author, qs(member->name))) {
            const QString message = member->revoked ? Msg::tr("Uses the name of %1, whose key is revoked")
                                                    : Msg::tr("Uses the name of %1, without their key");
            relay.findings.push_back(
                {"look-alike", message.arg(qs(member->name)), revealed(relay.author), true});
            return;
        }
    }
}

Relay::Subject RelayPresenter::subjectOnceCleared(const InboundRelay &inbound) const
{
    const Board &board = m_session.projection().proposed().board();
    const Node &issue = *board.node(inbound.issue);
    std::string_view title = issue.created->text;
    std::string_view lane = issue.created->other;
    for (const Event *event : inbound.lines) {
        if (event->subject == issue.id && event->action == Action::EditTitle)
            title = event->text;
        else if (event->subject == issue.id && event->spec().ranked)
            lane = event->other;
    }
    return {qs(issue.id), qs(title),
            nameForReader(board, &m_session.projection().cleared().board(), EntityKind::Node, lane),
            findIssue(m_reader.board(), issue.id).has_value()};
}

void RelayPresenter::addResults(Relay &relay, const InboundRelay &inbound)
{
    QStringList agents;
    for (const Piece &result : inbound.results) {
        const Node &issue = *m_reader.terms().board().node(result.issue);
        const Member *agent = m_session.projection().roster().authorOf(*result.record);
        ShownOrder &order = relay.orders.emplace_back(shownOrderOf(m_reader.terms(), issue));
        order.result = result.progress;
        order.usage = usageOn(m_session, result.issue, result.round);
        order.agent = agent ? qs(agent->name) : Msg::tr("an unknown key");
        agents << order.agent;
        order.resultKey = qs(toHex(result.record->digest()));
        addChange(relay, describeResult(result.progress, order.criteria.size()), order.resultKey);
        relay.changes.back().issue = order.ref;
        if (relay.issues.contains(order.ref))
            relay.findings.push_back({"rival-result", Msg::tr("Has more than one result"), order.ref, true});
        else
            relay.issues << order.ref;
        if (result.criteria != criteriaMark(issue.description))
            relay.findings.push_back({"other-criteria",
                                      Msg::tr("Answers other criteria than the order has now"), order.ref,
                                      true});
        if (standingResultOn(m_session, result.issue) == nullptr ||
            (agent && !mayTake(m_reader.terms(), issue, {agent->actor, agent->name})))
            relay.findings.push_back(
                {"not-holder", Msg::tr("Is not from the agent that has the order"), order.ref, true});
    }
    if (!inbound.mandate)
        return;
    agents.removeDuplicates();
    relay.author = agents.join(", ");
    const PlanState state = stateOfPlan(m_session, *inbound.mandate);
    relay.plan = {state, describePlanState(m_session, *inbound.mandate, state), inbound.mandate->until};
    std::ranges::stable_sort(relay.changes, {},
                             [&](const ShownChange &change) { return relay.issues.indexOf(change.issue); });
}

void RelayPresenter::outlineImport(Relay &relay, const InboundRelay &inbound) const
{
    relay.import = shownImportOf(m_reader, inbound);
    // The person brought the file, and did not write it.
    relay.trust = Trust::Unverified;
    QHash<QString, qsizetype> places;
    for (const ShownImport::Issue &issue : relay.import->issues) {
        relay.issues << issue.ref;
        places[issue.ref] = relay.issues.size();
    }
    std::ranges::stable_sort(relay.changes, {},
                             [&](const ShownChange &change) { return places.value(change.issue); });
}

Relay RelayPresenter::present(const InboundRelay &inbound)
{
    const Projection &projection = m_session.projection();
    const Board &board = projection.proposed().board();
    const Board &cleared = projection.cleared().board();
    Relay relay{.author = inbound.author ? qs(inbound.author->name) : Msg::tr("an unknown key"),
                .trust = inbound.author ? Trust::Agent : Trust::Unverified,
                .time = inbound.time,
                .urgent = inbound.urgent,
                .attention = inbound.attention,
                .kind = inbound.kind};
    if (!inbound.author && !inbound.own.empty()) {
        relay.author = m_reader.provenanceOf(*inbound.own.back()).author;
        warnOfImpersonation(relay);
    }
    const bool isImport = !inbound.parts.empty();
    for (const Event *event : inbound.lines) {
        const bool borrowed =
            isImport ? !projection.imports().reviewOf(event->digest())
                     : projection.clearance().lineTrustOf(event->digest()).author != inbound.author ||
                           (event->node() != inbound.issue && event->action == Action::AddIssue);
        const std::size_t findings = relay.findings.size();
        addChange(relay, describeWithSubject(*event, board, &cleared), qs(toHex(event->digest())),
                  borrowed ? m_reader.provenanceOf(*event).author : QString());
        if (const Node *issue = board.node(event->node()); issue && issue->kind == NodeKind::Issue)
            relay.changes.back().issue = qs(refOf(issue->id));
        for (std::size_t i = findings; isImport && i < relay.findings.size(); ++i)
            relay.findings[i].issue = relay.changes.back().issue;
    }
    if (const Event *question = lastQuestionAmong(projection, inbound.lines)) {
        relay.question = qs(toHex(question->digest()));
        relay.choices = choicesIn(question->text);
    }
    addResults(relay, inbound);
    for (const IssueRecord &record : inbound.records) {
        Change change = describeIssueRecord(record, board, &cleared);
        if (const auto field = record.field();
            field && !m_reader.terms().fields().of(field->owner)[field->name].empty())
            change.what = Msg::tr("%1, was %2")
                              .arg(change.what, qs(m_reader.terms().fields().of(field->owner)[field->name]));
        addChange(relay, change, qs(toHex(record.record->digest())));
        if (isImport && !record.isAboutGoal())
            relay.changes.back().issue = qs(refOf(record.issue));
    }
    if (isImport)
        outlineImport(relay, inbound);
    if (inbound.obstacle)
        relay.findings.push_back(
            {"cannot-arrive",
             Msg::tr("Will not reach the gatekeeper, since it depends on something that cannot be approved"),
             revealed(shortened(qs(inbound.obstacle->text), 120)), true});

    RelaySnapshot snapshot = RelaySnapshot::of(projection, inbound);
    const std::vector<Verdict> verdicts = m_verdicts.on(snapshot.lines);
    for (const Verdict &verdict : verdicts)
        relay.verdicts.push_back({qs(verdict.auditor->name), qs(verdict.verdict), qs(verdict.reason)});
    relay.needsOverride = m_verdicts.needOverride(verdicts);
    identify(relay, std::move(snapshot), cleared);
    if (!relay.subject && !inbound.issue.empty())
        relay.subject = subjectOnceCleared(inbound);
    for (const IssueRecord &record : inbound.records) {
        if (!record.other.empty())
            relay.issues << qs(refOf(record.other));
    }
    relay.issues.removeDuplicates();
    return relay;
}

void RelayPresenter::addDraft(Relay &relay, Draft draft, const Actor &author)
{
    DraftBoard &preview = *m_draftBoard;
    const Result<Events> events = preview->apply(draft.intent, author);
    QStringList shown;
    const auto show = [&](const Change &change) {
        addChange(relay, change, qs(toHex(draft.digest)) + u':' + change.field);
        if (!std::holds_alternative<AddGoal>(draft.intent))
            relay.changes.back().issue = qs(refOf(subjectOf(draft.intent)));
        shown << change.text.simplified();
    };
    if (!events)
        show({Msg::tr("No longer applies"), events.error().message});
    for (const Event *event : events.value_or(Events())) {
        warnOfOverwriting(relay, m_session.projection().cleared(), *event, draft.time);
        if (event->action != Action::CreateTag && event->action != Action::Rebalance)
            show(describeEvent(*event, preview->board(), &m_session.projection().cleared().board()));
    }
    if (const auto readings = findTwoReadings(m_session.projection(), events.value_or(Events())))
        relay.findings.push_back({"reads-differently",
                                  Msg::tr("Cannot be approved while agents would read “%1” as “%2”")
                                      .arg(readings->cleared, readings->shared),
                                  {},
                                  true});
    for (const IssueRecord &record : IssueRecord::allOf(draft.intent)) {
        show(describeIssueRecord(record, preview->board()));
        if (const auto link = record.link(); link && link->kind == "blocks" && !link->removed &&
                                             refOf(link->from) == refOf(subjectOf(draft.intent)))
            relay.changes.back().blocks = qs(refOf(link->to));
    }

    if (events && std::holds_alternative<SendBack>(draft.intent))
        show({Msg::tr("Sent back, to be worked on again")});
    // Which events a draft needs can change before it is approved, so none of its words may go unshown.
    const QString idle = Msg::tr("Already so: %1").arg(qs(verbOf(draft.intent)));
    for (const auto &[part, text] : shownText(draft.intent)) {
        if (!text.empty() && !shown.contains(qs(text).simplified()))
            show({events && events->empty() ? idle : Msg::tr("As drafted"), qs(text)});
    }
    if (shown.isEmpty())
        show({idle});
}

void RelayPresenter::outlinePlan(Relay &relay, std::span<const Draft> drafts)
{
    const ClearedReader after(m_session.projection(), m_session.memo<ClearedReader::Caches>(), relay.author,
                              m_session.now(), &m_draftBoard->preview());
    for (const std::string &id : issuesOf(drafts)) {
        relay.issues << qs(refOf(id));
        if (const auto issue = findIssue(after.board(), id))
            relay.orders.push_back(shownOrderOf(after, **issue));
    }
    relay.kind = kindOfDrafts(drafts);
    // A link from an issue that is no part of the plan has no heading to stand under.
    for (ShownChange &change : relay.changes) {
        if (const auto other = relay.issues.contains(change.issue)
                                   ? nullptr
                                   : findIssue(after.board(), change.issue.toStdString()).value_or(nullptr))
            change.what.prepend(std::exchange(change.issue, {}) + u' ' +
                                revealed(shortened(qs(other->title), 60)) + " · ");
    }
    std::ranges::stable_sort(relay.changes, {},
                             [&](const ShownChange &change) { return relay.issues.indexOf(change.issue); });
}

Relay RelayPresenter::present(const std::vector<Draft> &drafts)
{
    const Member *gatekeeper = m_session.projection().roster().find(drafts.front().author);
    const Actor author =
        gatekeeper ? Actor{gatekeeper->actor, gatekeeper->name} : Actor{"unknown", "unknown"};
    if (!m_draftBoard)
        m_draftBoard.emplace(copyOfClearedBoard(m_session), m_session.options().clock);
    Relay relay{.outbound = true, .author = qs(author.name), .time = drafts.back().time};
    const std::vector<Draft> folded = foldDrafts(drafts);
    for (const Draft &draft : folded)
        addDraft(relay, draft, author);
    outlinePlan(relay, folded);
    // If they cannot be read, approving says so.
    for (const QString &name : registeredSecretsIn(m_session, folded).value_or(QStringList()))
        relay.findings.push_back(
            {"registered-secret",
             Msg::tr("Cannot be approved while it holds the registered secret “%1”").arg(name),
             {},
             true});
    identify(relay, RelaySnapshot::of(drafts), (*m_draftBoard)->board());
    return relay;
}

Relay RelayPresenter::present(const Mismatch &mismatch)
{
    const Board &cleared = m_session.projection().cleared().board();
    Relay relay{.author = Msg::tr("the two boards"),
                .trust = mismatch.strays.empty() ? Trust::Cleared : Trust::Unverified,
                .time = m_session.projection().clearance().people().back()->time,
                .isMismatch = true};
    const auto show = [&](const Mismatch::Side &side, const QString &where) {
        const Change change = side.event    ? describeWithSubject(*side.event, m_reader.board(), &cleared)
                              : side.record ? describeIssueRecord(*side.record, m_reader.board(), &cleared)
                                            : Change{Msg::tr("Still there")};
        addChange(relay, {where.arg(change.what), change.text}, {});
    };
    show(mismatch.shared, Msg::tr("On the board · %1"));
    show(mismatch.cleared, Msg::tr("For the gatekeeper · %1"));
    relay.findings.push_back(
        {"mismatch", Msg::tr("The board and the gatekeeper read this differently"),
         Msg::tr("Approving keeps the board's version, and rejecting keeps the gatekeeper's."), true});
    identify(relay, RelaySnapshot::of(mismatch), cleared);
    return relay;
}

Relay RelayPresenter::present(const Claim &silent)
{
    const ClaimBook &book = ClaimBook::of(m_session);
    Relay relay{.author = book.nameOf(silent), .time = book.renewedAt(silent), .isSilence = true};
    addChange(relay, {Msg::tr("Holds this order, and has gone silent")}, {});
    relay.findings.push_back({"silent", Msg::tr("Nothing has come from it for longer than its lease"),
                              Msg::tr("Approving releases the order, and rejecting goes on waiting.")});
    identify(relay, RelaySnapshot::of(silent), m_reader.terms().board());
    return relay;
}

Relay RelayPresenter::presentTerms(const Node &cleared)
{
    const Reader &terms = m_reader.terms();
    const Provenance origin = terms.provenanceOf(*cleared.created);
    Relay relay{.issue = qs(refOf(cleared.id)),
                .author = origin.author,
                .trust = Trust::Cleared,
                .time = origin.time};
    relay.issues << relay.issue;
    relay.subject = {qs(cleared.id), qs(cleared.title), qs(parentOf(terms.board(), cleared).title), true};
    for (const Event *event : {cleared.titled, cleared.described}) {
        if (event)
            addChange(relay, describeEvent(*event, terms.board()), {});
    }
    return relay;
}

} // namespace dd
