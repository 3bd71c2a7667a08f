#include "trust/sharedview.h"

#include "board/memory.h"
#include "trust/displaced.h"

namespace dd {

namespace {

/// Which line makes the root is a contest like that for any id, under a name that no id can have.
std::string_view createdId(const Event &event)
{
    return event.action == Action::InitWorkspace ? std::string_view() : event.subject;
}

/// Creating a contributor again is how Epiq renames one, so it is no contest.
bool claimsAnId(const Event &event)
{
    return event.readable() && event.spec().creates && event.action != Action::CreateContributor;
}

} // namespace

int SharedView::strengthOf(const Event &event) const
{
    if (m_clearance.exclusionOf(event.digest()) || m_clearance.isVoid(event))
        return -1;
    const LineTrust lineTrust = m_clearance.lineTrustOf(event.digest());
    const bool rootsOwn = event.action == Action::InitWorkspace && lineTrust.trust >= Trust::Cleared &&
                          m_clearance.roster().wasRoot(lineTrust.record->key);
    return rootsOwn ? static_cast<int>(Trust::Person) + 1 : static_cast<int>(lineTrust.trust);
}

void SharedView::orderAhead()
{
    bool needsClearance = false;
    m_order.rebuild(m_log.events(), [&](const Event &) { return static_cast<int>(needsClearance = true); });
    m_orderedAhead = needsClearance ? 0 : m_log.size();
}

void SharedView::update()
{
    const bool reweighed = std::ranges::any_of(
        m_weighed, [this](const auto &entry) { return strengthOf(*entry.first) != entry.second; });
    if (m_orderedAhead || m_generation != m_clearance.generation() || reweighed || m_isOutgrown ||
        !extend()) {
        m_isOutgrown = m_isExcerpt;
        if (!m_isExcerpt)
            rebuild();
    }
    m_generation = m_clearance.generation();
    m_taken = m_log.size();
}

void SharedView::assume(std::size_t whole)
{
    m_isExcerpt = true;
    m_order.assume(m_log.events(), whole);
    replayAll();
    m_generation = m_clearance.generation();
    m_taken = m_log.size();
}

/// False if another line has created the same id.
bool SharedView::registerCreation(const Event &event)
{
    if (!claimsAnId(event) || !m_clearance.isProtected())
        return true;
    Creators &creators = m_creators[static_cast<std::size_t>(event.spec().subject)];
    bool alone = true;
    const auto contest = [&](std::string_view id) {
        const auto next = static_cast<KeyIndex::Place>(creators.holders.size());
        const KeyIndex::Place place = creators.byId.add(id, next, creators.ids());
        if (place == next) {
            creators.holders.emplace_back(id, &event);
            return;
        }
        const Event *holder = creators.holders[place].second;
        m_weighed.emplace_back(holder, strengthOf(*holder));
        m_weighed.emplace_back(&event, strengthOf(event));
        const bool takesOver = strengthOf(event) > strengthOf(*holder);
        if (takesOver)
            creators.holders[place].second = &event;
        if (!createSameMemory(*holder, event) && std::exchange(alone, false))
            m_collisions.push_back({takesOver ? &event : holder, takesOver ? holder : &event});
    };
    contest(createdId(event));
    if (event.action == Action::InitWorkspace)
        contest(event.subject);
    return alone;
}

bool SharedView::isSuppressed(const Event &event) const
{
    if (m_clearance.exclusionOf(event.digest()) || m_clearance.isVoid(event) || isHeld(event))
        return true;
    if (m_collisions.empty() || !claimsAnId(event))
        return false;
    const Creators &creators = m_creators[static_cast<std::size_t>(event.spec().subject)];
    const KeyIndex::Place place = creators.byId.find(createdId(event), creators.ids());
    const Event *holder = place == KeyIndex::Nowhere ? nullptr : creators.holders[place].second;
    return holder && holder != &event && !createSameMemory(*holder, event) &&
           strengthOf(*holder) > strengthOf(event);
}

bool SharedView::extend()
{
    const std::size_t known = m_order.sequence().size();
    const std::optional<std::size_t> changed = m_order.insert(m_log.events(), m_taken);
    if (!changed || !std::ranges::all_of(std::span(m_log.events()).subspan(m_taken),
                                         [this](const Event *event) { return registerCreation(*event); }))
        return false;
    if (!findNewlyDisplaced().empty())
        return false;
    replayFrom(*changed == known ? known : m_state.rewind(*changed));
    return true;
}

Anchors SharedView::findNewlyDisplaced()
{
    const Records &people = m_clearance.people();
    std::ranges::copy_if(std::span(people).subspan(std::exchange(m_peopleSeen, people.size())),
                         std::back_inserter(m_unplacedSeals), [](const Record *record) {
                             return !record->after.empty() && !record->lines.empty();
                         });
    return findDisplaced(m_log, m_order.sequence(), m_unplacedSeals);
}

void SharedView::rebuild()
{
    constexpr int MostRepairs = 8;
    m_weighed.clear();
    m_times.clear();
    m_collisions.clear();
    m_creators = {};
    const Strength weigh = [this](const Event &event) {
        return m_weighed.emplace_back(&event, strengthOf(event)).second;
    };
    if (std::exchange(m_orderedAhead, std::nullopt) != m_log.size())
        m_order.rebuild(m_log.events(), weigh);
    // Putting one line back can move others that rest on it.
    for (int repairs = 0; repairs < MostRepairs; ++repairs) {
        m_peopleSeen = 0;
        m_unplacedSeals.clear();
        Anchors anchors = findNewlyDisplaced();
        if (anchors.empty())
            break;
        anchors.insert(m_order.anchors().begin(), m_order.anchors().end());
        m_order.rebuild(m_log.events(), weigh, std::move(anchors));
    }
    replayAll();
}

void SharedView::replayAll()
{
    if (m_clearance.isProtected())
        forEachEvent(m_order.sequence(), 0,
                     [this](const Event &event, std::size_t) { registerCreation(event); });
    m_state = {};
    m_applied.clear();
    replayFrom(0);
}

void SharedView::replayFrom(std::size_t position)
{
    // Forks are mostly recent, so only the last thirtieth or so of the order gets savepoints.
    constexpr std::size_t Stride = 1024, LeastReach = 4 * Stride;
    const Events &sequence = m_order.sequence();
    const std::size_t reach = m_isExcerpt ? 0 : std::max(sequence.size() / 30, LeastReach);
    m_applied.resize(m_log.size());
    forEachEvent(sequence, position, [&](const Event &event, std::size_t at) {
        if (at + reach >= sequence.size())
            m_state.saveEvery(Stride, at);
        m_applied[event.index] = !isSuppressed(event) && applyEvent(m_state.board(), event);
        // Its seal or its approval may yet come.
        if (!m_applied[event.index] && (isHeld(event) || m_clearance.isVoid(event)))
            m_weighed.emplace_back(&event, strengthOf(event));
    });
}

const std::vector<std::int64_t> &SharedView::times(std::int64_t now) const
{
    if (m_times.size() != m_order.sequence().size())
        m_times = timesOfAppearance(m_order.sequence(), now);
    return m_times;
}

void SharedView::travel(PastBoard &past, std::int64_t time, std::int64_t now) const
{
    const std::span<const std::int64_t> appears = times(now);
    std::size_t same = 0;
    while (same < past.end && (appears[same] < time) == (appears[same] < past.time))
        ++same;
    const std::size_t first = same == past.end ? same : past.state.rewind(same);
    std::size_t end = appears.size();
    while (end > first && appears[end - 1] >= time)
        --end;
    const std::size_t stride = appears.size() / 36 + 64;
    forEachEvent(std::span(m_order.sequence()).first(end), first, [&](const Event &event, std::size_t at) {
        past.state.saveEvery(stride, at);
        if (appears[at] < time && !isSuppressed(event))
            applyEvent(past.state.board(), event);
    });
    past.time = time;
    past.end = end;
}

} // namespace dd
