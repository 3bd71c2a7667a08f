#include "service/gate/decisions.h"

#include "base/text.h"
#include "intent/folding.h"
#include "intent/showntext.h"
#include "service/gate/settling.h"
#include "service/gate/verdicts.h"
#include "service/session/hostsecrets.h"
#include "service/write/meaning.h"
#include "service/write/transaction.h"

#include <set>

namespace dd {

namespace {

tl::unexpected<Error> alreadyDecided(const RelaySnapshot &snapshot)
{
    return fail(ErrorCode::AlreadyDecided,
                Msg::tr("Relay %1 has already been decided.").arg(qs(snapshot.id()).left(12)),
                Msg::tr("List the relays again to see what is still waiting."));
}

Error explainUnknownRef(Error error)
{
    if (error.code == ErrorCode::UnknownRef) {
        error.message =
            Msg::tr("A draft names an issue that is rejected, deleted or not approved yet, so nothing "
                    "was approved.");
        error.hint = Msg::tr("Approve that issue first, or reject the draft.");
    }
    return error;
}

bool isUndecided(const Clearance &clearance, const Digest &line)
{
    return !clearance.exclusionOf(line) && clearance.lineTrustOf(line).trust < Trust::Cleared;
}

JsonWriter exclusionFields(const RelaySnapshot &snapshot, const char *why, std::string_view reason)
{
    return JsonWriter()
        .text("why", why)
        .text("reason", reason)
        .text("issue", snapshot.issue)
        .text("about", snapshot.about);
}

class Decider
{
public:
    Decider(Session &session, Transaction &transaction)
        : m_session(session), m_transaction(transaction), m_projection(session.projection()),
          m_drafts(readDrafts(session, WhichDrafts::Waiting))
    {
    }

    Result<> approve(const RelaySnapshot &snapshot, const Approval &approval)
    {
        if (snapshot.isMismatch)
            return settle(snapshot, WhichBoard::Shared);
        return snapshot.outbound ? release(snapshot, approval) : clear(snapshot, approval);
    }

    Result<> reject(const RelaySnapshot &snapshot, std::string_view reason, const Taking &all)
    {
        if (snapshot.isMismatch)
            return settle(snapshot, WhichBoard::Cleared);
        if (snapshot.outbound) {
            DD_CHECK(takeDrafts(snapshot));
            decideDrafts(snapshot, DraftOutcome::Rejected, reason);
            return {};
        }
        std::vector<Digest> lines;
        std::ranges::copy_if(snapshot.own, std::back_inserter(lines),
                             [this](const Digest &line) { return isUndecided(line); });
        if (std::ranges::none_of(lines, [&](const Digest &line) { return contains(snapshot.lines, line); }))
            return alreadyDecided(snapshot);
        for (const Event *creation : all.kept)
            std::erase(lines, creation->digest());
        if (lines.empty())
            return fail(ErrorCode::RestsOnIt, all.shown(m_projection).warning,
                        Msg::tr("Approve it in other words, or first take back the work that rests on it."));
        m_transaction.recordLines(RecordKind::Exclude, lines, {},
                                  exclusionFields(snapshot, "reject", reason));
        return {};
    }

    std::size_t editsUsed() const { return m_editsUsed; }

private:
    Result<> settle(const RelaySnapshot &snapshot, WhichBoard chosen)
    {
        if (!m_mismatches) {
            m_mismatches.emplace();
            for (Mismatch &mismatch : findMismatches(m_projection, findRelays(m_projection)))
                m_mismatches->emplace(mismatch.digest(), std::move(mismatch));
        }
        const auto found = m_mismatches->find(snapshot.lines.front());
        if (found == m_mismatches->end())
            return alreadyDecided(snapshot);
        return settleMismatch(m_transaction, m_projection, found->second, chosen);
    }

    bool isUndecided(const Digest &line) const { return dd::isUndecided(m_projection.clearance(), line); }

    const std::string *editFor(const Approval &approval, const std::string &key)
    {
        const auto edit = approval.edits.find(key);
        m_editsUsed += edit == approval.edits.end() ? 0 : 1;
        return edit == approval.edits.end() ? nullptr : &edit->second;
    }

    void decideDrafts(const RelaySnapshot &snapshot, DraftOutcome outcome, std::string_view reason)
    {
        OutboxNote note = noteOfDecision(m_session, snapshot.lines, outcome, reason);
        m_transaction.note(note.path, std::move(note.text));
    }

    void applyEdits(Draft &draft, const Approval &approval)
    {
        for (const auto &[part, name] : {std::pair{ShownText::Title, ":title"},
                                         {ShownText::Description, ":description"},
                                         {ShownText::Comment, ":comment"}}) {
            if (const auto edit = approval.edits.find(toHex(draft.digest) + name);
                edit != approval.edits.end() && dd::reword(draft.intent, part, edit->second))
                ++m_editsUsed;
        }
    }

    Result<std::vector<Draft>> takeDrafts(const RelaySnapshot &snapshot)
    {
        std::vector<Draft> taken;
        for (const Digest &digest : snapshot.lines) {
            if (const auto draft = std::ranges::find(m_drafts, digest, &Draft::digest);
                draft != m_drafts.end()) {
                taken.push_back(std::move(*draft));
                m_drafts.erase(draft);
            }
        }
        if (taken.empty())
            return alreadyDecided(snapshot);
        return taken;
    }

    Result<> requireNoSecret(std::span<const Draft> drafts) const
    {
        DD_TRY(const auto secrets, HostSecrets::load(Home(m_session.options().home)));
        if (const QStringList held = secrets.foundIn(shownTextOf(drafts)); !held.isEmpty())
            return fail(ErrorCode::HoldsSecret,
                        Msg::tr("The draft on %1 holds the registered secret “%2”, so nothing was approved.")
                            .arg(qs(refOf(subjectOf(drafts.front().intent))), held.join("”, “")),
                        Msg::tr("Edit it out, have the gatekeeper take it back, or reject the draft."));
        return {};
    }

    /// Names are resolved on the cleared board, so that an order cannot pick up an agent's tag or lane.
    Result<> release(const RelaySnapshot &snapshot, const Approval &approval)
    {
        DD_TRY(const auto taken, takeDrafts(snapshot));
        std::vector<Digest> released;
        std::ranges::transform(taken, std::back_inserter(released), &Draft::digest);
        std::vector<Draft> drafts = foldDrafts(taken);
        const Member *gatekeeper = m_projection.roster().find(drafts.front().author);
        if (!gatekeeper || gatekeeper->revoked)
            return fail(ErrorCode::Revoked, Msg::tr("The gatekeeper that wrote this has been revoked."),
                        Msg::tr("Reject the relay."));
        if (!m_preview)
            m_preview.emplace(copyOfClearedBoard(m_session), m_transaction.events());
        const Actor actor{gatekeeper->actor, gatekeeper->name};
        const std::size_t editsBefore = m_editsUsed;
        for (Draft &draft : drafts)
            applyEdits(draft, approval);
        DD_CHECK(requireNoSecret(drafts));
        std::vector<std::string> lines;
        std::vector<IssueRecord> records;
        for (Draft &draft : drafts) {
            renewIds(draft.intent, m_session.ids().fresh());
            DD_TRY(const auto events, m_preview->apply(draft.intent, actor).map_error(explainUnknownRef));
            DD_CHECK(requireSameMeaning(m_projection, events));
            for (const Event *event : events)
                lines.emplace_back(event->line.text);
            std::ranges::move(IssueRecord::allOf(draft.intent), std::back_inserter(records));
        }
        const std::vector<std::string> authors{toHex(gatekeeper->key)};
        // A draft's hash covers a random id that is never published, so it tells nothing of the text.
        const JsonWriter fields = JsonWriter()
                                      .text("issue", subjectOf(drafts.front().intent))
                                      .texts("authors", authors)
                                      .digests("drafts", released);
        if (m_transaction.sealAs(actor, std::move(lines), fields).empty())
            m_transaction.record(RecordKind::Seal, fields);
        for (const IssueRecord &record : records)
            m_transaction.addIssueRecord(record);
        decideDrafts(snapshot, m_editsUsed > editsBefore ? DraftOutcome::Edited : DraftOutcome::Approved, {});
        return {};
    }

    /// Writes the person's wording of a line. Returns whether the line itself is still needed.
    Result<bool> reword(const Event &event, const std::string &words)
    {
        Planner planner = m_transaction.planner();
        const Node *issue = m_projection.proposed().board().node(event.node());
        const bool isComment = event.spec().subject == EntityKind::Comment;
        const bool isTitle = event.spec().textKey == "name";
        if (!issue || issue->kind != NodeKind::Issue || event.spec().textKey.empty() ||
            (!isComment && event.spec().subject != EntityKind::Node))
            return fail(ErrorCode::Usage,
                        Msg::tr("Only an issue's title, description or comment can be edited."));
        if (isComment) {
            DD_CHECK(planner.comment(*issue, planner.freshId(), words));
            return false;
        }
        DD_TRY(const auto text, cleanText(isTitle ? Field::Title : Field::IssueDescription, words));
        planner.add(isTitle ? Action::EditTitle : Action::EditDescription,
                    JsonWriter().text("id", issue->id).text(event.spec().textKey, text));
        return event.action == Action::AddIssue;
    }

    Result<JsonWriter> approvalFields(const RelaySnapshot &snapshot, const Approval &approval)
    {
        JsonWriter fields;
        fields.text("issue", snapshot.issue);
        if (approval.automatic)
            fields.flag("automatic", true);
        if (!m_verdicts)
            m_verdicts.emplace(m_projection);
        if (trimmed(approval.overrideReason).empty()) {
            if (!m_verdicts->needOverride(m_verdicts->on(snapshot.lines)))
                return fields;
            return fail(
                ErrorCode::NeedsAudit,
                Msg::tr("Policy wants %n auditor pass(es), and no block, before this relay is approved.",
                        nullptr, m_projection.roster().policy().requiredPasses),
                Msg::tr("Wait for the auditors, or override with a reason, which is recorded."));
        }
        DD_TRY(const auto reason, cleanText(Field::Reason, approval.overrideReason));
        return fields.text("override", reason);
    }

    /// Checked when a relay is listed, but another issue with the same ref may have been approved since.
    Result<> requireFreshRefs(const RelaySnapshot &snapshot)
    {
        for (const Digest &line : snapshot.lines) {
            const Event *event = m_projection.log().find(line);
            if (!event || event->action != Action::AddIssue || !isUndecided(line))
                continue;
            const std::string ref = refOf(event->subject);
            const auto other = findIssue(m_projection.cleared().board(), ref);
            if (other || other.error().code != ErrorCode::UnknownRef ||
                m_newRefs.emplace(ref, line).first->second != line)
                return fail(ErrorCode::AmbiguousRef,
                            Msg::tr("The gatekeeper already has an issue with the ref %1.").arg(qs(ref)),
                            Msg::tr("Reject this one."));
        }
        return {};
    }

    Result<> clear(const RelaySnapshot &snapshot, const Approval &approval)
    {
        const Clearance &clearance = m_projection.clearance();
        if (std::ranges::any_of(snapshot.lines,
                                [&](const Digest &line) { return clearance.exclusionOf(line) != nullptr; }) ||
            std::ranges::none_of(snapshot.lines, [this](const Digest &line) { return isUndecided(line); }))
            return alreadyDecided(snapshot);
        DD_TRY(auto fields, approvalFields(snapshot, approval));
        DD_CHECK(requireFreshRefs(snapshot));
        bool coversATitle = false;

        std::set<std::size_t> rewordedSlots;
        std::vector<Digest> replaced;
        for (const Digest &line : snapshot.lines) {
            const Event *event = m_projection.log().find(line);
            if (const auto *words = event ? editFor(approval, toHex(line)) : nullptr) {
                DD_TRY(const bool stillNeeded, reword(*event, *words));
                coversATitle = coversATitle || stillNeeded;
                rewordedSlots.insert(
                    stillNeeded ? Event{.subject = event->subject, .action = Action::EditTitle}.slotKey()
                                : event->slotKey());
            }
        }
        // Earlier versions of the same text go with it, or they would stand in for it.
        for (const Digest &line : rewordedSlots.empty() ? std::vector<Digest>() : snapshot.own) {
            if (const Event *event = m_projection.log().find(line);
                event && isUndecided(line) && rewordedSlots.contains(event->slotKey()))
                replaced.push_back(line);
        }
        // The person's wording comes first, so that no machine can have the approval without it.
        const std::vector<Digest> wording =
            rewordedSlots.empty() ? std::vector<Digest>() : m_transaction.seal();
        if (coversATitle)
            fields.digests("covers", wording);
        m_transaction.recordLines(RecordKind::Exclude, replaced, {}, exclusionFields(snapshot, "edit", {}));

        std::vector<Digest> lines;
        std::vector<std::string> authors;
        for (std::size_t i = 0; i < snapshot.lines.size() && i < snapshot.authors.size(); ++i) {
            const Digest &line = snapshot.lines[i];
            if (isUndecided(line) && !contains(replaced, line) && !isOutdated(m_projection, line)) {
                lines.push_back(line);
                authors.push_back(snapshot.authors[i]);
            }
        }
        m_transaction.recordLines(RecordKind::Approve, lines, authors, fields);
        return {};
    }

    Session &m_session;
    Transaction &m_transaction;
    const Projection &m_projection;
    std::vector<Draft> m_drafts;
    std::optional<DraftPreview> m_preview;
    std::optional<Verdicts> m_verdicts;
    std::optional<std::map<Digest, Mismatch>> m_mismatches;
    std::map<std::string, Digest> m_newRefs;
    std::size_t m_editsUsed = 0;
};

} // namespace

Result<> recordApproval(Session &session, std::span<const RelaySnapshot> snapshots, const Approval &approval)
{
    DD_TRY(auto transaction, Transaction::begin(session));
    transaction.followsReview();
    Decider decider(session, transaction);
    for (const RelaySnapshot &snapshot : snapshots)
        DD_CHECK(decider.approve(snapshot, approval));
    if (decider.editsUsed() < approval.edits.size())
        return fail(ErrorCode::Usage,
                    Msg::tr("An edit names no text of this relay, so nothing was approved."),
                    Msg::tr("Only titles, descriptions and comments can be edited. “relay list --json” gives "
                            "their keys."));
    return transaction.commit();
}

Taking takingOfRejection(Session &session, std::span<const RelaySnapshot> snapshots)
{
    const Clearance &clearance = session.projection().clearance();
    std::vector<Digest> lines;
    for (const RelaySnapshot &snapshot : snapshots) {
        std::ranges::copy_if(snapshot.own, std::back_inserter(lines),
                             [&](const Digest &line) { return isUndecided(clearance, line); });
    }
    return Taking::of(session, std::move(lines));
}

Result<> recordRejection(Session &session, std::span<const RelaySnapshot> snapshots, std::string_view reason)
{
    DD_TRY(const auto clean, cleanText(Field::Reason, reason));
    DD_TRY(auto transaction, Transaction::begin(session));
    transaction.followsReview();
    Decider decider(session, transaction);
    const Taking taking = takingOfRejection(session, snapshots);
    const QString warning = taking.shown(session.projection()).warning;
    for (const RelaySnapshot &snapshot : snapshots)
        DD_CHECK(decider.reject(snapshot, clean, taking));
    DD_CHECK(transaction.commit());
    session.setCaveat(warning);
    return {};
}

} // namespace dd
