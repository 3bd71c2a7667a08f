#include "service/gate/outbox.h"

#include "base/files.h"
#include "base/text.h"

namespace dd {

namespace {
constexpr std::string_view DraftNote = "private/drafts";
constexpr std::string_view DraftDecisionNote = "private/draft-decisions";
} // namespace

std::vector<Draft> readDrafts(Session &session, WhichDrafts which)
{
    HashMap<Digest, std::string_view> decisions;
    FlatJson json;
    for (const Line &line : session.notes(DraftDecisionNote)) {
        json.read(line.text);
        for (const auto hex : json.texts("drafts"))
            decisions.emplace(digestFromHex(hex).value_or(Digest{}), line.text);
    }
    std::vector<Draft> drafts;
    for (const Line &line : session.notes(DraftNote)) {
        const std::string_view decision = valueOr(decisions, *line.digest);
        if (which == WhichDrafts::Waiting && !decision.empty())
            continue;
        const QJsonObject note = parseJsonObject(line.text);
        Draft draft{*line.digest, digestFromHex(note["key"].toString().toStdString()).value_or(PublicKey{}),
                    note["time"].toInteger(), Intent::fromJson(note["intent"].toObject())};
        if (json.read(decision)) {
            draft.outcome = json.text("outcome");
            draft.reason = qs(json.text("reason"));
            draft.decidedBy = qs(json.text("by"));
            draft.decidedAt = json.number("time");
        }
        if (!session.isGated() || draft.author == session.identity().key)
            drafts.push_back(std::move(draft));
    }
    return drafts;
}

void addDraft(Session &session, Transaction &transaction, const Intent &intent)
{
    transaction.note(DraftNote, JsonWriter()
                                    .text("id", session.ids().fresh())
                                    .text("key", toHex(session.identity().key))
                                    .number("time", session.now())
                                    .raw("intent", viewOf(compactJson(intent.toJson())))
                                    .str());
}

void decideDrafts(Session &session, Transaction &transaction, std::span<const Digest> drafts,
                  const char *outcome, std::string_view reason)
{
    transaction.note(DraftDecisionNote, JsonWriter()
                                            .digests("drafts", drafts)
                                            .text("outcome", outcome)
                                            .text("reason", reason)
                                            .text("by", session.identity().actor.name)
                                            .number("time", session.now())
                                            .str());
}

DraftPreview::DraftPreview(Session &session, EventWriter &writer) : m_writer(writer)
{
    auto &spare = session.memo<std::shared_ptr<Stage>>();
    if (!spare)
        spare = std::make_shared<Stage>();
    m_spare = spare;
    m_stage = std::exchange(*spare, {});
    const ClearedView &cleared = session.projection().cleared();
    if (const auto generation = session.projection().clearance().generation();
        m_stage.generation != generation) {
        m_stage = {{}, generation, cleared.events().size()};
        m_stage.state.board() = cleared.board();
    }
    for (; m_stage.events < cleared.events().size(); ++m_stage.events)
        applyEvent(m_stage.state.board(), *cleared.events()[m_stage.events], Coverage::Partial);
    m_stage.state.save(m_stage.events);
}

DraftPreview::~DraftPreview()
{
    m_stage.state.rewind(m_stage.events);
    *m_spare = std::move(m_stage);
}

Result<Events> DraftPreview::apply(Intent &intent, const Actor &actor)
{
    Planner planner(board(), m_writer, actor);
    const Result<> planned = plan(planner, intent);
    std::vector<std::string> lines = m_writer.take();
    DD_CHECK(planned);
    Events events;
    for (std::string &line : lines) {
        events.push_back(&m_log.adopt(std::move(line), std::string(EventsFolder) + actor.id + ".jsonl"));
        applyEvent(m_stage.state.board(), *events.back());
    }
    return events;
}

void DraftBoard::applyAll(std::vector<Draft> drafts, const Actor &actor)
{
    for (Draft &draft : drafts)
        (void)m_preview.apply(draft.intent, actor);
}

} // namespace dd
