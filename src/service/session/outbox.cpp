#include "service/session/outbox.h"

#include "base/files.h"
#include "base/text.h"
#include "intent/showntext.h"
#include "intent/storedform.h"

namespace dd {

namespace {

constexpr std::string_view DraftNote = "private/drafts";
constexpr std::string_view DraftDecisionNote = "private/draft-decisions";

/// Whatever a newer version calls it, a decision that is no approval has kept the draft back.
DraftOutcome outcomeNamed(std::string_view name)
{
    for (const DraftOutcome outcome : {DraftOutcome::Approved, DraftOutcome::Edited}) {
        if (name == nameOf(outcome))
            return outcome;
    }
    return DraftOutcome::Rejected;
}

/// The seal that published each draft. It outlasts the private note of the decision, as when a machine is
/// restored from a backup.
class ReleasedDrafts
{
public:
    const Record *sealOf(const Clearance &clearance, const Digest &draft)
    {
        if (std::exchange(m_generation, clearance.generation()) != clearance.generation()) {
            m_seals.clear();
            m_seen = 0;
        }
        for (; m_seen < clearance.people().size(); ++m_seen) {
            const Record *record = clearance.people()[m_seen];
            for (const Digest &released : draftsReleasedBy(*record))
                m_seals.emplace(released, record);
        }
        return valueOr(m_seals, draft);
    }

private:
    std::uint64_t m_generation = 0;
    std::size_t m_seen = 0;
    HashMap<Digest, const Record *> m_seals;
};

struct SpareClearedBoard {
    std::shared_ptr<RewindableBoard> copy;
    std::uint64_t generation = 0;
    /// How many of the cleared events it has.
    std::size_t events = 0;
};

} // namespace

std::vector<Digest> draftsReleasedBy(const Record &record)
{
    return record.kind == RecordKind::Seal && record.namesAuthors ? record.digestsUnder("drafts")
                                                                  : std::vector<Digest>();
}

std::vector<Draft> readDrafts(Session &session, WhichDrafts which)
{
    HashMap<Digest, std::string_view> decisions;
    FlatJson json;
    for (const Line &line : session.notes(DraftDecisionNote)) {
        json.read(line.text);
        for (const auto hex : json.texts("drafts"))
            decisions[digestFromHex(hex).value_or(Digest{})] = line.text;
    }

    const Clearance &clearance = session.projection().clearance();
    std::vector<Draft> drafts;
    for (const Line &line : session.notes(DraftNote)) {
        const std::string_view decision = valueOr(decisions, *line.digest);
        const Record *release =
            decision.empty() ? session.memo<ReleasedDrafts>().sealOf(clearance, *line.digest) : nullptr;
        if (which == WhichDrafts::Waiting && (release || !decision.empty()))
            continue;
        const QJsonObject note = parseJsonObject(line.text);
        Draft draft{*line.digest, digestFromHex(note["key"].toString().toStdString()).value_or(PublicKey{}),
                    note["time"].toInteger(), intentFromStoredForm(note["intent"].toObject())};
        draft.call = note["call"].toString().toStdString();
        // Version 0.1.0 stored drafts as they were written.
        makeCanonical(draft.intent);
        if (json.read(decision)) {
            draft.outcome = outcomeNamed(json.text("outcome"));
            draft.reason = qs(json.text("reason"));
            draft.decidedBy = qs(json.text("by"));
            draft.decidedAt = json.number("time");
            draft.decision = json.texts("drafts").empty()
                                 ? Digest{}
                                 : digestFromHex(json.texts("drafts").front()).value_or(Digest{});
        } else if (release) {
            draft.outcome = DraftOutcome::Approved;
            draft.decidedBy = qs(clearance.roster().find(release->key)->name);
            draft.decidedAt = release->time;
            draft.decision = release->digest();
        }
        drafts.push_back(std::move(draft));
    }
    return drafts;
}

std::vector<OutboxNote> notesOfDrafts(Session &session, std::span<const Intent> intents)
{
    const std::string call = session.ids().fresh();
    std::vector<OutboxNote> notes;
    for (const Intent &intent : intents) {
        notes.push_back({DraftNote, JsonWriter()
                                        .text("id", session.ids().fresh())
                                        .text("call", call)
                                        .text("key", toHex(session.identity().key))
                                        .number("time", session.now())
                                        .raw("intent", viewOf(compactJson(storedForm(intent))))
                                        .str()});
    }
    return notes;
}

OutboxNote noteOfDecision(Session &session, std::span<const Digest> drafts, DraftOutcome outcome,
                          std::string_view reason)
{
    return {DraftDecisionNote, JsonWriter()
                                   .digests("drafts", drafts)
                                   .text("outcome", nameOf(outcome))
                                   .text("reason", reason)
                                   .text("by", session.identity().actor.name)
                                   .number("time", session.now())
                                   .str()};
}

std::shared_ptr<RewindableBoard> copyOfClearedBoard(Session &session)
{
    auto &spare = session.memo<SpareClearedBoard>();
    const ClearedView &cleared = session.projection().cleared();
    const std::uint64_t generation = session.projection().clearance().generation();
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
