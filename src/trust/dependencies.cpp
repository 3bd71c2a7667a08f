#include "trust/dependencies.h"

#include "base/text.h"
#include "board/queries.h"
#include "trust/clearable.h"

namespace dd {

namespace {

void collectCreations(const Projection &projection, std::vector<Reference> wanted, Events &found)
{
    const Board &cleared = projection.cleared().board();
    // An honest chain is comment, issue, lane, board. A longer one is hostile, and gains nothing here.
    constexpr int MostSteps = 32;
    for (int steps = 0; !wanted.empty() && steps < MostSteps; ++steps) {
        const Event *creation =
            creationOf(projection.proposed().board(), wanted.back().entity, wanted.back().id);
        wanted.pop_back();
        if (!creation || contains(found, creation))
            continue;
        if (projection.clearance().lineTrustOf(creation->digest()).trust < Trust::Cleared)
            found.push_back(creation);
        std::ranges::copy(missingReferences(cleared, *creation), std::back_inserter(wanted));
    }
}

} // namespace

std::vector<Reference> endsOf(const IssueRecord &record)
{
    std::vector<Reference> ends{{record.isAboutGoal() ? EntityKind::Goal : EntityKind::Node, record.issue}};
    if (!record.other.empty())
        ends.push_back({EntityKind::Node, record.other});
    return ends;
}

Events unclearedDependencies(const Projection &projection, const Event &event)
{
    Events found;
    collectCreations(projection, missingReferences(projection.cleared().board(), event), found);
    return found;
}

Events unclearedDependencies(const Projection &projection, const IssueRecord &record)
{
    std::vector<Reference> missing = endsOf(record);
    std::erase_if(missing, [&](const Reference &end) {
        return creationOf(projection.cleared().board(), end.entity, end.id);
    });
    Events found;
    collectCreations(projection, std::move(missing), found);
    return found;
}

bool OutdatedLines::contains(const Digest &line)
{
    const Event *event = m_projection.log().find(line);
    if (!event || event->spec().creates || event->spec().slot == Slot::None)
        return false;
    const Events &sequence = m_projection.proposed().order().sequence();
    for (bool isPassed = m_verdicts.contains(event); !isPassed && m_passed < sequence.size();) {
        const Event *later = sequence[sequence.size() - ++m_passed];
        isPassed = later == event;
        const bool isCleared = m_projection.cleared().hasAppliedEvent(*later);
        if (!isCleared || isPassed)
            m_verdicts[later] = m_clearedSlots.contains(later->slotKey());
        if (isCleared)
            m_clearedSlots.insert(later->slotKey());
    }
    return valueOr(m_verdicts, event, m_clearedSlots.contains(event->slotKey()));
}

} // namespace dd
