#include "trust/sharedview.h"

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
    if (m_clearance.exclusionOf(event.digest()))
        return -1;
    const Standing standing = m_clearance.standingOf(event.digest());
    const bool rootsOwn = event.action == Action::InitWorkspace && standing.trust >= Trust::Cleared &&
                          m_clearance.roster().find(standing.record->key)->isRoot;
    return rootsOwn ? static_cast<int>(Trust::Person) + 1 : static_cast<int>(standing.trust);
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
    if (m_orderedAhead || m_generation != m_clearance.generation() || reweighed || !extend())
        rebuild();
    m_generation = m_clearance.generation();
    m_taken = m_log.size();
}

/// False if another line has created the same id.
bool SharedView::registerCreation(const Event &event)
{
    if (!claimsAnId(event) || !m_clearance.isProtected())
        return true;
    auto &creators = m_creators[static_cast<std::size_t>(event.spec().subject)];
    bool alone = true;
    const auto contest = [&](std::string_view id) {
        const auto [entry, isFirst] = creators.emplace(id, &event);
        if (isFirst)
            return;
        const Event *holder = entry->second;
        m_weighed.emplace_back(holder, strengthOf(*holder));
        m_weighed.emplace_back(&event, strengthOf(event));
        const bool takesOver = strengthOf(event) > strengthOf(*holder);
        if (takesOver)
            entry.value() = &event;
        if (std::exchange(alone, false))
            m_collisions.push_back({entry->second, takesOver ? holder : &event});
    };
    contest(createdId(event));
    if (event.action == Action::InitWorkspace)
        contest(event.subject);
    return alone;
}

bool SharedView::isSuppressed(const Event &event) const
{
    if (m_clearance.exclusionOf(event.digest()))
        return true;
    if (m_collisions.empty() || !claimsAnId(event))
        return false;
    const Event *holder =
        valueOr(m_creators[static_cast<std::size_t>(event.spec().subject)], createdId(event));
    return holder && holder != &event && strengthOf(*holder) > strengthOf(event);
}

bool SharedView::extend()
{
    const std::size_t first = m_order.sequence().size();
    if (!m_order.extend(std::span(m_log.events()).subspan(m_taken)))
        return false;
    m_applied.resize(m_log.size());
    for (const Event *event : std::span(m_order.sequence()).subspan(first)) {
        if (!registerCreation(*event))
            return false;
        m_applied[event->index] = !isSuppressed(*event) && applyEvent(m_board, *event);
    }
    return true;
}

void SharedView::rebuild()
{
    m_weighed.clear();
    m_times.clear();
    m_collisions.clear();
    m_creators = {};
    if (std::exchange(m_orderedAhead, std::nullopt) != m_log.size())
        m_order.rebuild(m_log.events(), [this](const Event &event) {
            return m_weighed.emplace_back(&event, strengthOf(event)).second;
        });
    for (const Event *event : m_order.sequence())
        registerCreation(*event);
    m_board = {};
    m_applied.assign(m_log.size(), false);
    for (const Event *event : m_order.sequence())
        m_applied[event->index] = !isSuppressed(*event) && applyEvent(m_board, *event);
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
    if (std::ranges::any_of(appears.first(past.end),
                            [&](std::int64_t at) { return (at < time) != (at < past.time); }))
        past = {};
    past.time = time;
    for (std::size_t i = past.end; i < appears.size(); ++i) {
        if (appears[i] >= time)
            continue;
        if (const Event &event = *m_order.sequence()[i]; !isSuppressed(event))
            applyEvent(past.board, event);
        past.end = i + 1;
    }
}

} // namespace dd
