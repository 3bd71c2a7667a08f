#include "service/gate/decider.h"

#include "base/text.h"
#include "service/claims/claimrecords.h"
#include "trust/dependencies.h"

#include <set>

namespace dd {

JsonWriter exclusionFields(const RelaySnapshot &snapshot, const char *why, std::string_view reason)
{
    return JsonWriter()
        .text("why", why)
        .text("reason", reason)
        .text("issue", snapshot.issue)
        .text("about", snapshot.about);
}

Result<> Decider::approve(const RelaySnapshot &snapshot, const Approval &approval)
{
    m_transaction.beginDecision();
    if (snapshot.isSilence)
        return endSilence(snapshot, true);
    if (snapshot.isMismatch)
        return settle(snapshot, WhichBoard::Shared);
    return snapshot.outbound ? m_drafts.release(snapshot, approval) : clear(snapshot, approval);
}

Result<> Decider::adopt(const RelaySnapshot &snapshot, std::span<const std::string> issues,
                        const Approval &approval, const JsonWriter &more)
{
    m_transaction.beginDecision();
    DD_CHECK(clear(snapshot, approval, more));
    // After the approval, so that no machine has an order whose terms are still on their way.
    constexpr std::size_t IssuesInARecord = 2000;
    for (std::size_t first = 0; first < issues.size(); first += IssuesInARecord)
        m_transaction.record(
            RecordKind::Adopt,
            JsonWriter()
                .texts("issues", issues.subspan(first, std::min(IssuesInARecord, issues.size() - first)))
                .flag("incidental", true));
    return {};
}

Result<> Decider::reject(const RelaySnapshot &snapshot, std::string_view reason, const Taking &all)
{
    m_transaction.beginDecision();
    if (snapshot.isSilence)
        return endSilence(snapshot, false);
    if (snapshot.isMismatch)
        return settle(snapshot, WhichBoard::Cleared);
    if (snapshot.outbound)
        return m_drafts.reject(snapshot, reason);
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
    m_transaction.recordLines(RecordKind::Exclude, lines, {}, exclusionFields(snapshot, "reject", reason));
    releaseWithMirrors(m_session, m_transaction, lines);
    return {};
}

Result<> Decider::endSilence(const RelaySnapshot &snapshot, bool releases)
{
    const ClaimBook &book = ClaimBook::of(m_session);
    const Claim *claim = book.holderOf(snapshot.issue);
    if (!claim || !contains(snapshot.lines, claim->record->digest()) || !book.isStale(*claim))
        return alreadyDecided(snapshot);
    if (releases)
        return writeRelease(m_session, m_transaction, *claim);
    m_transaction.recordLines(RecordKind::Settle, snapshot.lines, {}, exclusionFields(snapshot, "wait", {}));
    return {};
}

Result<> Decider::settle(const RelaySnapshot &snapshot, WhichBoard chosen)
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

const std::string *Decider::editFor(const Approval &approval, const std::string &key)
{
    const auto edit = approval.edits.find(key);
    m_editsUsed += edit == approval.edits.end() ? 0 : 1;
    return edit == approval.edits.end() ? nullptr : &edit->second;
}

/// Writes the person's wording of a line. Returns whether the line itself is still needed.
Result<bool> Decider::reword(const Event &event, const std::string &words)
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

Result<JsonWriter> Decider::approvalFields(const RelaySnapshot &snapshot, const Approval &approval)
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
        return fail(ErrorCode::NeedsAudit,
                    Msg::tr("Policy wants %n auditor pass(es), and no block, before this relay is approved.",
                            nullptr, m_projection.roster().policy().requiredPasses),
                    Msg::tr("Wait for the auditors, or override with a reason, which is recorded."));
    }
    DD_TRY(const auto reason, cleanText(Field::Reason, approval.overrideReason));
    return fields.text("override", reason);
}

/// Checked when a relay is listed, but another issue with the same ref may have been approved since.
Result<> Decider::requireFreshRefs(const RelaySnapshot &snapshot)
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

void Decider::followRank(const Digest &line)
{
    const Event *event = m_projection.log().find(line);
    if (!event)
        return;
    m_transaction.ranker()->follow(*event);
    // A person's move of something that was not cleared has waited for this.
    const Node *node = event->spec().creates ? m_projection.shared().board().node(event->subject) : nullptr;
    if (node && m_projection.clearance().lineTrustOf(node->placed->digest()).trust >= Trust::Cleared)
        m_transaction.ranker()->follow(*node->placed);
}

Result<> Decider::clear(const RelaySnapshot &snapshot, const Approval &approval, const JsonWriter &more)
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
            rewordedSlots.insert(stillNeeded
                                     ? Event{.subject = event->subject, .action = Action::EditTitle}.slotKey()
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
    const std::vector<Digest> wording = rewordedSlots.empty() ? std::vector<Digest>() : m_transaction.seal();
    if (coversATitle)
        fields.digests("covers", wording);
    m_transaction.recordLines(RecordKind::Exclude, replaced, {}, exclusionFields(snapshot, "edit", {}));

    std::vector<Digest> lines;
    std::vector<std::string> authors;
    for (std::size_t i = 0; i < snapshot.lines.size() && i < snapshot.authors.size(); ++i) {
        const Digest &line = snapshot.lines[i];
        if (isUndecided(line) && !contains(replaced, line) && !m_outdated.contains(line)) {
            lines.push_back(line);
            authors.push_back(snapshot.authors[i]);
            followRank(line);
        }
    }
    m_transaction.recordLines(RecordKind::Approve, lines, authors, fields.merge(more));
    return {};
}

} // namespace dd
