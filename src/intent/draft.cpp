#include "intent/draft.h"

#include "board/replay.h"
#include "intent/planning.h"

namespace dd {

const char *nameOf(DraftOutcome outcome)
{
    return std::array{"awaiting approval", "approved", "edited",
                      "rejected"}[static_cast<std::size_t>(outcome)];
}

DraftPreview::DraftPreview(std::shared_ptr<RewindableBoard> copy, EventWriter &writer,
                           std::shared_ptr<Ranker> ranker)
    : m_copy(std::move(copy)), m_writer(writer),
      m_seenOn(ranker ? Ranker::SeenOn::Cleared : Ranker::SeenOn::Shared),
      m_ranker(ranker ? std::move(ranker) : std::make_shared<Ranker>(board()))
{
    m_copy->save(0);
}

DraftPreview::~DraftPreview()
{
    m_copy->rewind(0);
}

Result<Events> DraftPreview::apply(Intent &intent, const Actor &actor)
{
    Planner planner(board(), m_writer, actor);
    planner.rankWith(m_ranker, m_seenOn);
    const Result<> planned = plan(planner, intent);
    std::vector<std::string> lines = m_writer.take();
    DD_CHECK(planned);
    Events events;
    for (std::string &line : lines) {
        events.push_back(&m_log.adopt(std::move(line), std::string(EventsFolder) + actor.id + ".jsonl"));
        applyEvent(m_copy->board(), *events.back());
    }
    std::ranges::move(linksOf(intent), std::back_inserter(m_links));
    std::ranges::move(fieldValuesOf(intent), std::back_inserter(m_fields));
    return events;
}

void DraftPreview::applyAll(std::vector<Draft> drafts, const Actor &actor)
{
    for (Draft &draft : drafts)
        (void)apply(draft.intent, actor);
}

} // namespace dd
