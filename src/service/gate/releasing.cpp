#include "service/gate/releasing.h"

#include "base/text.h"
#include "board/queries.h"
#include "intent/folding.h"
#include "intent/grouping.h"
#include "intent/planning.h"
#include "intent/showntext.h"
#include "service/claims/results.h"
#include "service/gate/mandating.h"
#include "service/session/hostword.h"
#include "service/session/outbox.h"
#include "service/write/meaning.h"
#include "store/approvalssettings.h"
#include "trust/clearedreader.h"

namespace dd {

namespace {

Error explainUnknownRef(Error error)
{
    if (error.code == ErrorCode::UnknownRef) {
        error.message = Msg::tr(
            "A draft names an issue that is rejected, deleted or not approved yet, so nothing was approved.");
        error.hint = Msg::tr("Approve that issue first, or reject the draft.");
    }
    return error;
}

bool isAssignedByClaim(const ClearedView &cleared, const Intent &intent)
{
    const auto *assignment = std::get_if<AssignIssue>(&intent);
    const Label *assignee = assignment && !assignment->remove
                                ? findLabel(cleared.board().contributors, assignment->name)
                                : nullptr;
    return assignee && contains(cleared.orders().of(assignment->issue).byClaim, assignee->id);
}

std::vector<Digest> digestsOfDrafts(std::span<const Draft> drafts)
{
    std::vector<Digest> digests;
    std::ranges::transform(drafts, std::back_inserter(digests), &Draft::digest);
    return digests;
}

} // namespace

DraftReleaser::DraftReleaser(Session &session, Transaction &transaction)
    : m_session(session), m_transaction(transaction)
{
    for (Draft &draft : readDrafts(session, WhichDrafts::Waiting))
        m_waiting[draft.digest] = std::move(draft);
}

Result<std::vector<Draft>> DraftReleaser::take(const RelaySnapshot &snapshot)
{
    std::vector<Draft> taken;
    for (const Digest &digest : snapshot.lines) {
        if (auto draft = m_waiting.extract(digest))
            taken.push_back(std::move(draft.mapped()));
    }
    if (taken.empty())
        return alreadyDecided(snapshot);
    return taken;
}

void DraftReleaser::noteOutcome(std::span<const Digest> drafts, DraftOutcome outcome, std::string_view reason)
{
    OutboxNote note = noteOfDecision(m_session, drafts, outcome, reason);
    m_transaction.note(note.path, std::move(note.text));
}

void DraftReleaser::holdBack(std::span<const Draft> drafts, std::string_view reason)
{
    const std::vector<Digest> digests = digestsOfDrafts(drafts);
    if (!ApprovalsSettings::wasEverOn(m_session.store().folder()))
        return noteOutcome(digests, DraftOutcome::Rejected, reason);
    const Identity &self = m_session.identity();
    OutboxNote note =
        noteOfRejection({self.key, digests, std::string(reason), m_session.now()}, self.actor.name);
    m_transaction.note(note.path, std::move(note.text));
    // Whoever can write the approvals remote could keep the note from another approver.
    m_transaction.record(RecordKind::HoldBack,
                         JsonWriter()
                             .texts("stubs", paddedStubsOf(digests, m_session.options().clock))
                             .flag("explained", !reason.empty()));
}

Result<> DraftReleaser::reject(const RelaySnapshot &snapshot, std::string_view reason)
{
    DD_TRY(const auto drafts, take(snapshot));
    holdBack(drafts, reason);
    return {};
}

void DraftReleaser::dropParts(std::vector<Draft> &drafts, const Approval &approval)
{
    const std::vector<Draft> dropped = takeParts(drafts, approval.dropped);
    for (const Draft &draft : dropped) {
        m_droppedRefs.insert(refOf(subjectOf(draft.intent)));
        for (const Link &link : linksOf(draft.intent)) {
            const auto isItsEnd = [&](const std::string &ref) { return refOf(ref) == refOf(link.to); };
            if (link.kind == "blocks" && !link.removed && std::ranges::none_of(approval.dropped, isItsEnd))
                m_unblocked << qs(refOf(link.to));
        }
    }
    if (!dropped.empty())
        holdBack(dropped, "Dropped from the plan.");
}

Result<> DraftReleaser::requireAllDropped(const Approval &approval) const
{
    for (const std::string &ref : approval.dropped) {
        if (!m_droppedRefs.contains(refOf(ref)))
            return fail(
                ErrorCode::Usage,
                Msg::tr("“%1” is not in this relay, so nothing was approved.").arg(shortened(qs(ref), 40)));
    }
    return {};
}

QString DraftReleaser::caveat() const
{
    return m_unblocked.isEmpty() ? QString()
                                 : Msg::tr("These waited for what you dropped, and now wait neither for it "
                                           "nor for what came before it: %1.")
                                       .arg(m_unblocked.join(", "));
}

void DraftReleaser::applyEdits(Draft &draft, const Approval &approval)
{
    for (const auto &[part, name] : {std::pair{ShownText::Title, ":title"},
                                     {ShownText::Description, ":description"},
                                     {ShownText::Comment, ":comment"}}) {
        if (const auto edit = approval.edits.find(toHex(draft.digest) + name);
            edit != approval.edits.end() && reword(draft.intent, part, edit->second))
            ++m_editsUsed;
    }
}

Result<> DraftReleaser::requireNoSecret(std::span<const Draft> drafts) const
{
    DD_TRY(const QStringList held, registeredSecretsIn(m_session, drafts));
    if (!held.isEmpty())
        return fail(ErrorCode::HoldsSecret,
                    Msg::tr("The draft on %1 holds the registered secret “%2”, so nothing was approved.")
                        .arg(qs(refOf(subjectOf(drafts.front().intent))), held.join("”, “")),
                    Msg::tr("Edit it out, have the gatekeeper take it back, or reject the draft."));
    return {};
}

Result<> DraftReleaser::release(const RelaySnapshot &snapshot, const Approval &approval)
{
    DD_TRY(auto taken, take(snapshot));
    const Member *gatekeeper = m_session.projection().roster().find(taken.front().author);
    if (!gatekeeper || gatekeeper->revoked)
        return fail(ErrorCode::Revoked, Msg::tr("The gatekeeper that wrote this has been revoked."),
                    Msg::tr("Reject the relay."));
    dropParts(taken, approval);
    if (taken.empty())
        return fail(ErrorCode::Usage, Msg::tr("That drops all of it."), Msg::tr("Reject the relay."));
    const std::vector<Digest> released = digestsOfDrafts(taken);
    std::vector<Draft> drafts = foldDrafts(std::move(taken));
    const std::size_t editsBefore = m_editsUsed;
    for (Draft &draft : drafts)
        applyEdits(draft, approval);
    DD_CHECK(requireNoSecret(drafts));
    const DraftOutcome outcome = m_editsUsed > editsBefore ? DraftOutcome::Edited : DraftOutcome::Approved;
    DD_CHECK(publish(std::move(drafts), *gatekeeper, released, outcome));
    noteOutcome(released, outcome, {});
    return {};
}

Result<> DraftReleaser::publish(std::vector<Draft> drafts, const Member &gatekeeper,
                                std::span<const Digest> released, DraftOutcome outcome)
{
    const Projection &projection = m_session.projection();
    if (!m_preview)
        m_preview.emplace(copyOfClearedBoard(m_session), m_transaction.events(), m_transaction.ranker());
    const Actor actor{gatekeeper.actor, gatekeeper.name};
    std::vector<std::string> lines;
    std::vector<Digest> records;
    for (Draft &draft : drafts) {
        renewIds(draft.intent, m_session.ids().fresh());
        DD_TRY(auto events, m_preview->apply(draft.intent, actor).map_error(explainUnknownRef));
        if (events.empty() && isAssignedByClaim(projection.cleared(), draft.intent)) {
            // Written again, it becomes an assignment, and reaches a shared board that has since lost it.
            Intent removal =
                AssignIssue{subjectOf(draft.intent), std::get<AssignIssue>(draft.intent).name, true};
            DD_TRY(events, m_preview->apply(removal, actor));
            DD_TRY(const auto again, m_preview->apply(draft.intent, actor));
            events.insert(events.end(), again.begin(), again.end());
        }
        DD_CHECK(requireSameMeaning(projection, events));
        for (const Event *event : events)
            lines.emplace_back(event->line.text);
        // A person may have added links while the drafts waited.
        for (const Link &link : linksOf(draft.intent)) {
            if (!m_links)
                m_links.emplace(&projection.cleared().records().links());
            DD_CHECK(m_links->putUnlessLoop(link, m_preview->board()));
        }
        for (const IssueRecord &record : IssueRecord::allOf(draft.intent))
            records.push_back(m_transaction.addIssueRecord(record));
        if (const auto *again = std::get_if<SendBack>(&draft.intent))
            records.push_back(writeSendBack(m_session, m_transaction, again->issue));
    }
    const std::vector<std::string> issues = issuesOf(drafts);
    m_released.insert(m_released.end(), issues.begin(), issues.end());
    const std::vector<std::string> authors{toHex(gatekeeper.key)};
    // A draft's hash covers a random id that is never published, so it tells nothing of the text.
    JsonWriter fields;
    fields.text("issue", issues.empty() ? "" : issues.front())
        .texts("authors", authors)
        .digests("drafts", released);
    if (issues.size() > 1)
        fields.texts("issues", issues);
    if (outcome == DraftOutcome::Edited)
        fields.flag("edited", true);
    if (m_transaction.sealAs(actor, std::move(lines), fields, records).empty())
        m_transaction.record(RecordKind::Seal, fields);
    return {};
}

Result<> DraftReleaser::letRun(std::int64_t until)
{
    const ClearedReader terms(m_session.projection(), m_session.memo<ClearedReader::Caches>(), {},
                              m_session.now(), m_preview ? &*m_preview : nullptr);
    Nodes orders;
    for (const std::string &id : m_released) {
        if (const Node *order = terms.board().node(id);
            order && terms.isOrder(*order) && !isDone(terms.board(), *order))
            orders.push_back(order);
    }
    if (orders.empty())
        return fail(ErrorCode::NotOrder,
                    Msg::tr("There is no open order in this to let run, so nothing was approved."),
                    Msg::tr("Approve it without that."));
    writeMandate(m_session, m_transaction, terms, orders, until);
    return {};
}

} // namespace dd
