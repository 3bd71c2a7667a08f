#include "service/gate/history.h"

#include "base/text.h"
#include "board/queries.h"
#include "intent/showntext.h"
#include "reading/changes.h"
#include "service/claims/claimrecords.h"
#include "service/claims/controls.h"
#include "service/gate/decisionrecords.h"
#include "service/gate/mandating.h"
#include "service/session/outbox.h"
#include "service/write/transaction.h"

namespace dd {

namespace {

/// The claim of someone else's that a record releases, unless that only follows from a rejection.
const Record *claimTakenBy(const Ledger &ledger, const Record &release)
{
    const Record *first = &release;
    while (first->part > 1 && ledger.find(first->prev))
        first = ledger.find(first->prev);
    const Record *claim = release.lines.empty() ? nullptr : ledger.find(release.lines.front());
    return claim && claim->key != release.key && first->kind != RecordKind::Exclude &&
                   release.body().text("state") == "released"
               ? claim
               : nullptr;
}

std::optional<Decision::Kind> decisionKindOf(const Projection &projection, const Record &record)
{
    static const std::map<std::string_view, Decision::Kind> exclusions{{"reject", Decision::Rejected},
                                                                       {"withdraw", Decision::Withdrew},
                                                                       {"edit", Decision::Reworded},
                                                                       {"decline", Decision::Declined},
                                                                       {"write-off", Decision::WroteOff}};
    if (continuesDecision(projection.ledger(), record))
        return std::nullopt;
    switch (record.kind) {
    case RecordKind::Approve:
        if (record.body().has("import"))
            return Decision::AdoptedImport;
        return record.body().flag("accepts") ? Decision::Accepted : Decision::Approved;
    case RecordKind::SendBack: return Decision::SentBack;
    case RecordKind::Claim:
        return claimTakenBy(projection.ledger(), record) ? std::optional(Decision::TookBack) : std::nullopt;
    case RecordKind::Settle:
        if (record.body().text("why") == "wait")
            return Decision::KeptWaiting;
        return record.body().text("why") == "answer" ? std::optional(Decision::Answered) : std::nullopt;
    case RecordKind::Adopt:
        return record.body().flag("incidental") ? std::nullopt : std::optional(Decision::Adopted);
    case RecordKind::Mandate: return record.lines.empty() ? Decision::LetRun : Decision::Stopped;
    case RecordKind::Seal: return record.namesAuthors ? std::optional(Decision::Released) : std::nullopt;
    case RecordKind::Exclude:
        if (record.body().flag("incidental"))
            return std::nullopt;
        return record.purges ? Decision::Purged
                             : valueOr(exclusions, record.body().text("why"), Decision::Quarantined);
    case RecordKind::Control:
        return std::array{Decision::ResumedAgent, Decision::PausedAgent, Decision::StoppedAgent}.at(
            controlStateOf(record));
    case RecordKind::Lift: return Decision::Lifted;
    case RecordKind::Baseline: return Decision::Baseline;
    case RecordKind::Grant:
    case RecordKind::Ticket: return Decision::Enrolled;
    case RecordKind::Revoke: return Decision::Revoked;
    case RecordKind::Policy: return Decision::Policy;
    case RecordKind::Successor: return Decision::NamedSuccessor;
    case RecordKind::TakeOver: return Decision::TookOver;
    default: return std::nullopt;
    }
}

QString summaryOfLines(const Projection &projection, const Record &record)
{
    constexpr qsizetype MostLines = 6;
    QStringList parts;
    for (auto line = record.lines.begin(); line != record.lines.end() && parts.size() < MostLines; ++line) {
        const Event *event = projection.log().find(*line);
        if (const Record *other = event ? nullptr : projection.ledger().find(*line)) {
            if (const auto result = Piece::read(*other))
                parts << Msg::tr("Result") + ": " + nameOf(result->progress.state);
            if (const auto field = IssueRecord::read(*other).value_or(IssueRecord()).field()) {
                const Change change = describeField(*field, projection.shared().board());
                parts << change.what + ": " + change.text;
            }
        }
        if (!event)
            continue;
        const Change change = describeEvent(*event, projection.shared().board());
        // A quarantine may be hiding a leaked secret.
        const Record *exclusion = projection.clearance().exclusionOf(*line);
        const bool hidden =
            change.text.isEmpty() || (exclusion && exclusion->body().text("why") == "quarantine");
        parts << (hidden ? change.what : change.what + ": " + shortened(change.text.simplified(), 160));
    }
    return parts.join(u'\n');
}

const Mandate *mandateSignedBy(const Projection &projection, const Record &record)
{
    const auto &mandates = projection.cleared().orders().mandates();
    const auto found = std::ranges::find(mandates, &record, &Mandate::record);
    return found == mandates.end() ? nullptr : &*found;
}

Decision decisionOf(const Projection &projection, const Record &record, Decision::Kind kind)
{
    const Clearance &clearance = projection.clearance();
    const FlatJson body = record.body();
    Decision decision{.id = decisionId(record),
                      .kind = kind,
                      .by = qs(projection.roster().find(record.key)->name),
                      .about = qs(body.text("about")),
                      .time = record.time,
                      .reason = qs(body.text("reason")),
                      .overrideReason = qs(body.text("override")),
                      .automatic = body.flag("automatic"),
                      .lines = std::ssize(record.lines)};
    if (const Member *member =
            projection.roster().find(digestFromHex(body.text("member")).value_or(PublicKey{})))
        decision.about = qs(member->name);
    const Record *claim = kind == Decision::TookBack ? claimTakenBy(projection.ledger(), record) : nullptr;
    if (claim)
        decision.about = qs(claim->body().text("name"));
    if (kind == Decision::LetRun)
        decision.text =
            Msg::tr("%n order(s), until %1", nullptr, static_cast<int>(body.texts("issues").size()))
                .arg(isoTime(body.number("until")));
    if (record.kind == RecordKind::Control && decision.about.isEmpty())
        decision.about = Msg::tr("all agents");
    if (kind == Decision::Enrolled)
        decision.text = record.kind == RecordKind::Grant ? qs(body.text("role"))
                                                         : Msg::tr("%1, by a ticket for %n key(s)", nullptr,
                                                                   static_cast<int>(body.number("uses")))
                                                               .arg(qs(body.text("role")));
    if (kind == Decision::Policy)
        decision.text =
            (body.flag("autoStatus")
                 ? Msg::tr("Passes required: %1. Status changes are approved automatically.")
                 : Msg::tr("Passes required: %1."))
                .arg(body.number("passes")) +
            (body.flag("holdUnsigned") ? u' ' + Msg::tr("Unsigned changes are held back.") : QString());
    if (const std::string issue(claim ? claim->body().text("issue") : body.text("issue")); !issue.empty()) {
        decision.issue = qs(refOf(issue));
        decision.issueId = qs(issue);
        const Board &board = projection.shared().board();
        if (const Node *node = board.node(issue); node && isVisible(board, *node))
            decision.title = qs(node->title);
    }
    if (isApproval(record) || record.kind == RecordKind::Exclude)
        decision.text = summaryOfLines(projection, record);
    if (const Member *author = isApproval(record) && !record.lines.empty()
                                   ? clearance.lineTrustIn(record, record.lines.size() - 1).author
                                   : nullptr)
        decision.about = qs(author->name);
    for (const Record *rest : recordsOfDecision(projection, record))
        decision.lines += rest == &record ? 0 : std::ssize(rest->lines);
    if (kind == Decision::AdoptedImport) {
        const FlatJson fields = record.body();
        decision.about = qs(fields.text("import"));
        decision.text = Msg::tr("%n issue(s)", nullptr, static_cast<int>(fields.number("count")));
    }
    if (const ImportRun *import = kind == Decision::Rejected && !record.lines.empty()
                                      ? projection.imports().reviewOf(record.lines.front())
                                      : nullptr)
        decision.import = qs(import->file);
    decision.canWithdraw = isApproval(record) && !std::ranges::all_of(record.lines, [&](const Digest &line) {
                               return clearance.exclusionOf(line) != nullptr;
                           });
    if (kind == Decision::LetRun)
        decision.canWithdraw =
            mandateSignedBy(projection, record) && !mandateSignedBy(projection, record)->isStopped;
    decision.canLift = isInForce(clearance, record) && kind != Decision::Reworded;
    return decision;
}

/// What the person wrote with an answer or a request for changes. `later` are the records after that one.
std::optional<QString> wordsIn(const Projection &projection, std::span<const Record *const> later)
{
    for (const Record *record : later) {
        if (record->part < 2)
            break;
        for (const Digest &line : record->kind == RecordKind::Seal ? record->lines : std::vector<Digest>()) {
            if (const Event *event = projection.log().find(line);
                event && event->action == Action::AddComment && !projection.clearance().exclusionOf(line))
                return shortened(qs(event->text).simplified(), 400);
        }
    }
    return std::nullopt;
}

Decision decisionOn(const Draft &draft)
{
    const std::string &issue = subjectOf(draft.intent);
    return {.id = qs(toHex(draft.digest)).left(16),
            .kind = Decision::HeldBack,
            .by = draft.decidedBy,
            .time = draft.decidedAt,
            .reason = draft.reason,
            .issue = qs(refOf(issue)),
            .issueId = qs(issue),
            .text = shortened(qs(gistOf(draft.intent)).simplified(), 160)};
}

Result<const Record *> findApproval(const Projection &projection, const std::string &decision)
{
    DD_TRY(const Record *approval, findDecision(projection, decision));
    if (!decisionOf(projection, *approval, decisionKindOf(projection, *approval).value_or(Decision::Approved))
             .canWithdraw)
        return fail(ErrorCode::AlreadyDecided,
                    Msg::tr("That decision is no approval, or has been withdrawn already."));
    return approval;
}

Taking takingOfApproval(Session &session, const Record &approval)
{
    std::vector<Digest> lines;
    for (const Record *record : recordsOfDecision(session.projection(), approval))
        std::ranges::copy(record->lines, std::back_inserter(lines));
    std::erase_if(lines, [&](const Digest &line) {
        return session.projection().clearance().exclusionOf(line) != nullptr;
    });
    return Taking::of(session, std::move(lines));
}

/// Closing was the person's own write, which a withdrawal leaves standing.
QString withOrdersLeftClosed(const QString &warning, const Record &approval)
{
    return approval.body().flag("accepts")
               ? QString(warning + u' ' +
                         Msg::tr("The orders that it closed stay closed. Reopen one to have it done again."))
                     .trimmed()
               : warning;
}

} // namespace

const char *nameOf(Decision::Kind kind)
{
    return std::array{"approved",      "released",    "rejected",     "withdrew",        "reworded",
                      "declined",      "quarantined", "lifted",       "baseline",        "enrolled",
                      "revoked",       "policy",      "held back",    "named successor", "took over",
                      "wrote off",     "purged",      "accepted",     "sent back",       "answered",
                      "adopted",       "let run",     "stopped",      "paused agent",    "stopped agent",
                      "resumed agent", "took back",   "kept waiting", "adopted import"}
        .at(kind);
}

Result<std::vector<Decision>> showHistory(Session &session, const ShowHistory &request)
{
    const Projection &projection = session.projection();
    DD_TRY(const Node *about, request.ref ? findIssue(projection.shared().board(), *request.ref) : nullptr);
    const std::string_view issue = about ? about->id : "";
    const auto concernsMember = [&](const Decision &decision) {
        return request.member.isEmpty() ||
               QStringList{decision.by, decision.about}.contains(request.member, Qt::CaseInsensitive);
    };
    std::vector<Decision> history;
    const Records &records = projection.clearance().people();
    for (auto next = records.rbegin(); next != records.rend() && history.size() < request.limit; ++next) {
        const Record &record = **next;
        const auto kind = decisionKindOf(projection, record);
        if (!kind || record.time >= request.before || record.line.text.find(issue) == std::string_view::npos)
            continue;
        Decision decision = decisionOf(projection, record, *kind);
        if (kind == Decision::Answered || kind == Decision::SentBack)
            decision.text = wordsIn(projection, {next.base(), records.end()});
        if (concernsMember(decision))
            history.push_back(std::move(decision));
    }
    for (const Draft &draft :
         isPerson(session.role()) ? readDrafts(session, WhichDrafts::All) : std::vector<Draft>()) {
        if (draft.outcome != DraftOutcome::Rejected || draft.decidedAt >= request.before ||
            (about && refOf(subjectOf(draft.intent)) != refOf(issue)))
            continue;
        if (const Decision held = decisionOn(draft); concernsMember(held))
            history.insert(
                std::ranges::find_if(history, [&](const Decision &other) { return other.time <= held.time; }),
                held);
    }
    history.resize(std::min(request.limit, history.size()));
    return history;
}

std::vector<Decision> ownDecisionsSince(Session &session, std::size_t records)
{
    std::vector<Decision> decisions;
    const Records &all = session.projection().ledger().complete();
    for (const Record *record : std::span(all).subspan(std::min(records, all.size()))) {
        const auto kind = record->key == session.identity().key
                              ? decisionKindOf(session.projection(), *record)
                              : std::nullopt;
        if (kind && !record->body().flag("automatic"))
            decisions.push_back(decisionOf(session.projection(), *record, *kind));
    }
    return decisions;
}

Result<Taken> previewWithdrawal(AsPerson person, const std::string &decision)
{
    Session &session = person.session();
    DD_TRY(const Record *approval, findApproval(session.projection(), decision));
    if (approval->kind == RecordKind::Mandate)
        return Taken{
            .warning =
                Msg::tr("The plan stops running by itself. Its orders stay, and each result will need you.")};
    Taken taken = takingOfApproval(session, *approval).shown(session.projection());
    taken.warning = withOrdersLeftClosed(taken.warning, *approval);
    return taken;
}

Result<Decided> withdrawApproval(AsPerson person, const std::string &decision, const std::string &why)
{
    Session &session = person.session();
    DD_TRY(const auto reason, cleanText(Field::Reason, why));
    DD_TRY(auto transaction, Transaction::begin(session));
    const Projection &projection = session.projection();
    DD_TRY(const Record *approval, findApproval(projection, decision));
    if (const Mandate *mandate = mandateSignedBy(projection, *approval)) {
        writeStop(transaction, *mandate);
        DD_CHECK(transaction.commit());
        return Decided{1, publishDecision(session)};
    }
    const Decision withdrawn = decisionOf(projection, *approval, Decision::Approved);
    const Taking taking = takingOfApproval(session, *approval);
    const QString warning = withOrdersLeftClosed(taking.shown(projection).warning, *approval);
    if (taking.lines.empty() && std::ranges::count(taking.kept, Action::AddIssue, &Event::action) == 0)
        return fail(ErrorCode::RestsOnIt, warning,
                    Msg::tr("Rename it, or first take back the work that rests on it."));
    transaction.beginDecision();
    excludeLines(transaction, projection, taking,
                 JsonWriter()
                     .text("why", "withdraw")
                     .text("reason", reason)
                     .text("issue", withdrawn.issueId.toStdString())
                     .text("about", withdrawn.about.toStdString()));
    releaseWithMirrors(session, transaction, taking.lines);
    DD_CHECK(transaction.commit());
    session.setCaveat(warning);
    return Decided{1, publishDecision(session)};
}

Result<Decided> liftExclusion(AsPerson person, const std::string &decision)
{
    Session &session = person.session();
    DD_TRY(auto transaction, Transaction::begin(session));
    DD_TRY(const Record *exclusion, findDecision(session.projection(), decision));
    if (exclusion->purges)
        return fail(ErrorCode::AlreadyDecided,
                    Msg::tr("A purge cannot be lifted, since its changes are erased."));
    if (!isInForce(session.projection().clearance(), *exclusion))
        return fail(ErrorCode::AlreadyDecided, Msg::tr("That decision keeps nothing off the board."));
    std::vector<Digest> lifted;
    std::ranges::transform(recordsOfDecision(session.projection(), *exclusion), std::back_inserter(lifted),
                           &Record::digest);
    transaction.recordLines(RecordKind::Lift, lifted, {}, {});
    transaction.recordLines(RecordKind::Exclude, exclusion->digestsUnder("retitled"), {},
                            JsonWriter().text("why", "edit"));
    DD_CHECK(transaction.commit());
    return Decided{1, publishDecision(session)};
}

} // namespace dd
