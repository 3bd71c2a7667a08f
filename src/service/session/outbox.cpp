#include "service/session/outbox.h"

#include "base/files.h"
#include "base/text.h"
#include "intent/showntext.h"
#include "intent/storedform.h"
#include "store/approvalssettings.h"

namespace dd {

namespace {

/// Whatever a newer version calls it, a decision that is no approval has kept the draft back.
DraftOutcome outcomeNamed(std::string_view name)
{
    for (const DraftOutcome outcome : {DraftOutcome::Waiting, DraftOutcome::Approved, DraftOutcome::Edited}) {
        if (name == nameOf(outcome))
            return outcome;
    }
    return DraftOutcome::Rejected;
}

/// Works out what has become of each draft, from this machine's notes and people's records.
class DraftFates
{
public:
    /// Current until the session next refreshes.
    static const DraftFates &of(Session &session)
    {
        auto &fates = session.memo<DraftFates>();
        if (const auto generation = session.projection().clearance().generation();
            std::exchange(fates.m_generation, generation) != generation)
            fates.m_draftsSeen = 0;
        fates.m_roster = &session.projection().roster();
        fates.m_records = &draftDecisionsOf(session);
        for (const auto notes = session.notes(DraftDecisionNote); fates.m_notesSeen < notes.size();)
            fates.take(notes[fates.m_notesSeen++]);
        fates.findWaiting(session.notes(DraftNote));
        return fates;
    }

    std::span<const Line> waiting() const { return m_waiting; }

    bool isDecided(const Digest &draft) const
    {
        return !valueOr(m_own, draft).empty() || m_sharedRejections.contains(draft) ||
               !m_records->releasesOf(draft).empty() || m_records->rejectionOf(draft);
    }

    /// A record outlasts the note of its decision, as when a machine is restored from a backup. What has left
    /// has left, whoever rejected it meanwhile.
    void fillIn(Draft &draft) const
    {
        const Records releases = m_records->releasesOf(draft.digest);
        const Record *rejection = m_records->rejectionOf(draft.digest);
        const std::string_view shared = valueOr(m_sharedRejections, draft.digest);
        draft.wasDecidedBefore = m_takenBack.contains(draft.digest);
        if (const std::string_view own = valueOr(m_own, draft.digest); !own.empty()) {
            takeNote(draft, own);
        } else if (!releases.empty()) {
            takeRecord(draft, *releases.front(),
                       releases.front()->body().flag("edited") ? DraftOutcome::Edited
                                                               : DraftOutcome::Approved);
            draft.wasDecidedBefore = draft.wasDecidedBefore || rejection || !shared.empty();
        } else if (!shared.empty()) {
            takeNote(draft, shared);
        } else if (rejection) {
            takeRecord(draft, *rejection, DraftOutcome::Rejected);
            draft.awaitsReason = rejection->body().flag("explained");
        }
    }

private:
    void take(const Line &note)
    {
        FlatJson json;
        json.read(note.text);
        const bool isTakenBack = outcomeNamed(json.text("outcome")) == DraftOutcome::Waiting;
        m_draftsSeen = isTakenBack ? 0 : m_draftsSeen;
        for (const auto hex : json.texts("drafts")) {
            const Digest draft = digestFromHex(hex).value_or(Digest{});
            if (isTakenBack)
                m_takenBack.insert(draft);
            if (json.has("key"))
                m_sharedRejections.emplace(draft, note.text);
            else
                m_own[draft] = isTakenBack ? std::string_view() : note.text;
        }
    }

    void findWaiting(std::span<const Line> drafts)
    {
        if (m_draftsSeen == 0)
            m_waiting.clear();
        std::ranges::copy(drafts.subspan(std::exchange(m_draftsSeen, drafts.size())),
                          std::back_inserter(m_waiting));
        std::erase_if(m_waiting, [this](const Line &draft) { return isDecided(*draft.digest); });
    }

    static void takeNote(Draft &draft, std::string_view note)
    {
        FlatJson json;
        json.read(note);
        draft.outcome = outcomeNamed(json.text("outcome"));
        draft.reason = qs(json.text("reason"));
        draft.decidedBy = qs(json.text("by"));
        draft.decidedAt = json.number("time");
        draft.decision = digestFromHex(json.texts("drafts").front()).value_or(Digest{});
    }

    void takeRecord(Draft &draft, const Record &record, DraftOutcome outcome) const
    {
        draft.outcome = outcome;
        draft.decidedBy = qs(m_roster->find(record.key)->name);
        draft.decidedAt = record.time;
        draft.decision = record.digest();
    }

    const Roster *m_roster = nullptr;
    const DraftDecisions *m_records = nullptr;
    std::uint64_t m_generation = 0;
    std::size_t m_notesSeen = 0, m_draftsSeen = 0;
    std::vector<Line> m_waiting;
    /// The text of the note about each draft.
    HashMap<Digest, std::string_view> m_own, m_sharedRejections;
    HashSet<Digest> m_takenBack;
};

JsonWriter decisionFields(std::span<const Digest> drafts, DraftOutcome outcome, std::string_view reason,
                          std::string_view by, std::int64_t time)
{
    return JsonWriter()
        .digests("drafts", drafts)
        .text("outcome", nameOf(outcome))
        .text("reason", reason)
        .text("by", by)
        .number("time", time);
}

struct SpareClearedBoard {
    std::shared_ptr<RewindableBoard> copy;
    /// Of the clearance, and of the ranks that records have given.
    std::pair<std::uint64_t, std::size_t> generation;
    /// How many of the cleared events it has.
    std::size_t events = 0;
};

} // namespace

const DraftDecisions &draftDecisionsOf(Session &session)
{
    auto &decisions = session.memo<DraftDecisions>();
    decisions.update(session.projection().clearance());
    return decisions;
}

std::vector<Draft> readDrafts(Session &session, WhichDrafts which)
{
    // A draft from another machine may have been decided long ago, by a record that is in no excerpt.
    if (session.index() &&
        (which == WhichDrafts::All || ApprovalsSettings::wasEverOn(session.store().folder())))
        session.projection().want(Wants::WholeLog);
    const auto lines = session.notes(DraftNote);
    if (lines.empty())
        return {};
    const DraftFates &fates = DraftFates::of(session);
    std::vector<Draft> drafts;
    for (const Line &line : which == WhichDrafts::Waiting ? fates.waiting() : lines) {
        const QJsonObject note = parseJsonObject(line.text);
        Draft draft{*line.digest, digestFromHex(note["key"].toString().toStdString()).value_or(PublicKey{}),
                    note["time"].toInteger(), intentFromStoredForm(note["intent"].toObject())};
        draft.call = note["call"].toString().toStdString();
        // Version 0.1.0 stored drafts as they were written.
        makeCanonical(draft.intent);
        fates.fillIn(draft);
        drafts.push_back(std::move(draft));
    }
    return drafts;
}

std::vector<Line> spentDraftNotes(Session &session)
{
    std::vector<Line> spent;
    if (session.notes(DraftNote).empty())
        return spent;
    const DraftFates &fates = DraftFates::of(session);
    std::ranges::copy_if(session.notes(DraftNote), std::back_inserter(spent),
                         [&](const Line &draft) { return fates.isDecided(*draft.digest); });
    // A rejection that other machines share is kept, since it can overtake a release. So is a decision that
    // has been taken back, whose drafts wait again.
    FlatJson json;
    std::ranges::copy_if(session.notes(DraftDecisionNote), std::back_inserter(spent), [&](const Line &note) {
        return json.read(note.text) && !json.has("key") &&
               std::ranges::all_of(json.texts("drafts"), [&](auto hex) {
                   return fates.isDecided(digestFromHex(hex).value_or(Digest{}));
               });
    });
    return spent;
}

std::vector<SharedRejection> sharedRejectionsIn(const Journal &journal)
{
    std::vector<SharedRejection> rejections;
    FlatJson json;
    for (const Line &line : journal.notes(DraftDecisionNote)) {
        const auto person = json.read(line.text) ? digestFromHex(json.text("key")) : std::nullopt;
        if (!person)
            continue;
        SharedRejection &rejection = rejections.emplace_back(
            SharedRejection{*person, {}, std::string(json.text("reason")), json.number("time")});
        for (const auto hex : json.texts("drafts"))
            rejection.drafts.push_back(digestFromHex(hex).value_or(Digest{}));
    }
    return rejections;
}

std::vector<OutboxNote> notesOfDrafts(Session &session, std::span<const Intent> intents)
{
    const std::string call = session.ids().fresh();
    const std::int64_t time = session.now();
    std::vector<OutboxNote> notes;
    for (const Intent &intent : intents) {
        notes.push_back({DraftNote, JsonWriter()
                                        .text("id", session.ids().fresh())
                                        .text("call", call)
                                        .text("key", toHex(session.identity().key))
                                        .number("time", time)
                                        .raw("intent", viewOf(compactJson(storedForm(intent))))
                                        .str()});
    }
    return notes;
}

OutboxNote noteOfDecision(Session &session, std::span<const Digest> drafts, DraftOutcome outcome,
                          std::string_view reason)
{
    return {DraftDecisionNote,
            decisionFields(drafts, outcome, reason, session.identity().actor.name, session.now()).str()};
}

OutboxNote noteOfRejection(const SharedRejection &rejection, std::string_view personsName)
{
    return {DraftDecisionNote, decisionFields(rejection.drafts, DraftOutcome::Rejected, rejection.reason,
                                              personsName, rejection.time)
                                   .text("key", toHex(rejection.person))
                                   .str()};
}

std::shared_ptr<RewindableBoard> copyOfClearedBoard(Session &session)
{
    auto &spare = session.memo<SpareClearedBoard>();
    const ClearedView &cleared = session.projection().cleared();
    const std::pair generation(session.projection().clearance().generation(), cleared.rerankings());
    // One that anyone else still holds has drafts on it.
    if (spare.copy.use_count() != 1 || spare.generation != generation) {
        spare = {std::make_shared<RewindableBoard>(), generation, cleared.events().size()};
        spare.copy->board() = cleared.board();
    }
    for (; spare.events < cleared.events().size(); ++spare.events)
        applyEvent(spare.copy->board(), *cleared.events()[spare.events], Coverage::Partial);
    return spare.copy;
}

} // namespace dd
