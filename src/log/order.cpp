#include "log/order.h"

#include "base/jsonwriter.h"
#include "base/parallel.h"
#include "base/text.h"
#include "log/flatjson.h"
#include "log/ids.h"

#include <limits>
#include <map>
#include <utility>

namespace dd {

/// Works on positions in `events`. Lines that share an id share a group, named by the first of them.
class Order::Builder
{
public:
    Builder(Order &order, const Events &events, const Strength &strength)
        : m_order(order), m_events(events), m_strength(strength), m_group(events.size()),
          m_firstChild(events.size(), Nobody), m_nextSibling(events.size(), Nobody),
          m_placed(events.size(), Nobody), m_dropped(events.size())
    {
    }

    void run()
    {
        groupByIds();
        linkParents();
        placeAll(m_roots, true);
        placeAll(m_orphans, false);
        std::vector<Position> cycles;
        for (Position i = 0; i < m_events.size(); ++i) {
            if (m_placed[m_group[i]] == Nobody && !m_dropped[i])
                cycles.push_back(i);
        }
        m_order.m_hasCycles = !cycles.empty();
        placeAll(cycles, false);
        for (const Position i : m_shared) {
            const Event *winner = m_events[m_placed[m_group[i]]];
            if (winner->digest() != m_events[i]->digest())
                m_order.m_collisions.push_back({winner, m_events[i]});
        }
    }

private:
    using Position = std::uint32_t;
    static constexpr Position Nobody = std::numeric_limits<Position>::max();

    int strengthOf(Position i) const { return m_strength ? m_strength(*m_events[i]) : 0; }

    void groupByIds()
    {
        m_order.m_ids.reserve(m_events.size());
        std::map<Position, int> strongest;
        for (Position i = 0; i < m_events.size(); ++i) {
            const Position group = m_group[i] = m_order.m_ids.emplace(m_events[i]->id, i).first->second;
            if (group == i)
                continue;
            const auto [best, isNew] = strongest.emplace(group, strengthOf(group));
            if (isNew)
                m_shared.push_back(group);
            m_shared.push_back(i);
            best->second = std::max(best->second, strengthOf(i));
        }
        for (const Position i : m_shared)
            m_dropped[i] = strengthOf(i) < strongest[m_group[i]];
    }

    void linkParents()
    {
        std::vector<Position> parents(m_events.size());
        inParallel(m_events.size(), 16384, [&](std::size_t begin, std::size_t end) {
            for (std::size_t i = begin; i < end; ++i)
                parents[i] = valueOr(m_order.m_ids, m_events[i]->parent, Nobody);
        });
        for (Position i = 0; i < m_events.size(); ++i) {
            if (m_dropped[i])
                continue;
            if (parents[i] != Nobody) {
                m_nextSibling[i] = std::exchange(m_firstChild[parents[i]], i);
            } else if (const Event &event = *m_events[i]; event.parent.empty()) {
                (event.action == Action::InitWorkspace ? m_roots : m_orphans).push_back(i);
            } else {
                m_orphans.push_back(i);
                m_order.m_missingParents.insert(event.parent);
            }
        }
    }

    const std::string &tieBreak(Position i)
    {
        auto [entry, isNew] = m_tieBreaks.try_emplace(i);
        if (isNew) {
            const Source &source = *m_events[i]->line.source;
            const auto name = source.legacyName.empty() ? "unknown" : source.legacyName;
            entry->second = reserialised(m_events[i]->line.text);
            entry->second.back() = ',';
            entry->second += JsonWriter().text("userId", source.actor).text("userName", name).str().substr(1);
        }
        return entry->second;
    }

    void sort(std::vector<Position> &positions)
    {
        std::ranges::sort(positions, [this](Position a, Position b) {
            int sign = compareUtf16(m_events[a]->id, m_events[b]->id);
            if (sign == 0)
                sign = compareUtf16(tieBreak(a), tieBreak(b));
            return sign != 0 ? sign < 0 : m_events[a]->digest() < m_events[b]->digest();
        });
    }

    void placeAll(std::vector<Position> &starts, bool strongestFirst)
    {
        sort(starts);
        if (strongestFirst && starts.size() > 1)
            std::ranges::stable_sort(starts, std::greater(), [this](Position i) { return strengthOf(i); });
        std::vector<Position> stack(starts.rbegin(), starts.rend());
        std::vector<Position> children;
        while (!stack.empty()) {
            const Position i = stack.back();
            stack.pop_back();
            if (m_placed[m_group[i]] != Nobody)
                continue;
            m_placed[m_group[i]] = i;
            m_order.m_sequence.push_back(m_events[i]);
            children.clear();
            for (Position child = m_firstChild[m_group[i]]; child != Nobody; child = m_nextSibling[child])
                children.push_back(child);
            if (children.size() > 1)
                sort(children);
            stack.insert(stack.end(), children.rbegin(), children.rend());
        }
    }

    Order &m_order;
    const Events &m_events;
    const Strength &m_strength;
    std::vector<Position> m_group, m_firstChild, m_nextSibling, m_placed, m_shared, m_roots, m_orphans;
    std::vector<bool> m_dropped;
    std::map<Position, std::string> m_tieBreaks;
};

void Order::rebuild(const Events &events, const Strength &strength)
{
    *this = {};
    m_sequence.reserve(events.size());
    Builder(*this, events, strength).run();
}

bool Order::extend(std::span<const Event *const> arrivals)
{
    if (m_sequence.empty() || m_hasCycles)
        return arrivals.empty();
    HashMap<std::string_view, const Event *> byParent;
    HashSet<std::string_view> ids;
    for (const Event *event : arrivals) {
        if (m_ids.contains(event->id) || m_missingParents.contains(event->id) ||
            !ids.insert(event->id).second || !byParent.emplace(event->parent, event).second)
            return false;
    }
    Events chain;
    for (const Event *next = valueOr(byParent, edge()); next; next = valueOr(byParent, next->id))
        chain.push_back(next);
    if (chain.size() != arrivals.size())
        return false;
    for (const Event *event : chain) {
        m_ids.emplace(event->id, event->index);
        m_sequence.push_back(event);
    }
    return true;
}

std::vector<std::int64_t> timesOfAppearance(const Events &sequence, std::int64_t now)
{
    const auto plausible = [now](std::optional<std::int64_t> t) { return t && *t <= now + DayMs; };
    std::optional<std::int64_t> standIn;
    for (auto event = sequence.begin(); event != sequence.end() && !standIn; ++event) {
        if (const auto own = timeOfId((*event)->id); plausible(own))
            standIn = own;
    }
    std::vector<std::int64_t> times;
    times.reserve(sequence.size());
    // The order is depth first, so an event's parent, if it came earlier, is on the path that leads to it.
    std::vector<std::size_t> path;
    for (const Event *event : sequence) {
        const auto own = timeOfId(event->id);
        if (plausible(own))
            standIn = own;
        while (!path.empty() && sequence[path.back()]->id != event->parent)
            path.pop_back();
        const std::int64_t time = own ? standIn.value_or(*own) : std::numeric_limits<std::int64_t>::max();
        times.push_back(path.empty() ? time : std::max(time, times[path.back()]));
        path.push_back(times.size() - 1);
    }
    return times;
}

Events cutAt(const Events &sequence, std::int64_t time, std::int64_t now)
{
    const std::vector<std::int64_t> times = timesOfAppearance(sequence, now);
    Events kept;
    for (std::size_t i = 0; i < sequence.size(); ++i) {
        if (times[i] < time)
            kept.push_back(sequence[i]);
    }
    return kept;
}

} // namespace dd
