#include "log/order.h"

#include "base/jsonwriter.h"
#include "base/text.h"
#include "log/flatjson.h"
#include "log/ids.h"

#include <limits>
#include <map>
#include <numeric>
#include <utility>

namespace dd {

namespace {

auto idsOf(const Events &events)
{
    return [&events](KeyIndex::Place place) { return events[place]->id; };
}

/// New events by their parents' ids, the highest id first.
using NewChildren = HashMap<std::string_view, Events>;

/// Walks a stretch of the order again, giving each event its new children among its old ones.
class OrderBuilder
{
public:
    explicit OrderBuilder(NewChildren children) : m_children(std::move(children)) {}

    Events weave(std::span<const Event *const> old)
    {
        for (const Event *event : old) {
            while (!m_path.empty() && m_path.back().id != event->parent)
                leave();
            if (!m_path.empty())
                placeChildren(m_path.back().waiting, event);
            m_woven.push_back(event);
            m_path.push_back({event->id, valueOr(m_children, event->id)});
        }
        while (!m_path.empty())
            leave();
        return std::move(m_woven);
    }

private:
    struct Ancestor {
        std::string_view id;
        Events waiting;
    };

    void leave()
    {
        placeChildren(m_path.back().waiting, nullptr);
        m_path.pop_back();
    }

    void placeChildren(Events &waiting, const Event *before)
    {
        for (; !waiting.empty() && (!before || compareUtf16(waiting.back()->id, before->id) < 0);
             waiting.pop_back()) {
            for (Events stack{waiting.back()}; !stack.empty();) {
                m_woven.push_back(stack.back());
                stack.pop_back();
                std::ranges::copy(valueOr(m_children, m_woven.back()->id), std::back_inserter(stack));
            }
        }
    }

    NewChildren m_children;
    std::vector<Ancestor> m_path;
    Events m_woven;
};

} // namespace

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
    static constexpr Position Nobody = KeyIndex::Nowhere;

    int strengthOf(Position i) const { return m_strength ? m_strength(*m_events[i]) : 0; }

    std::string_view parentOf(std::size_t i) const
    {
        const Anchors &anchors = m_order.m_anchors;
        return anchors.empty() ? m_events[i]->parent : valueOr(anchors, m_events[i]->id, m_events[i]->parent);
    }

    void groupByIds()
    {
        std::iota(m_group.begin(), m_group.end(), 0);
        std::map<Position, int> strongest;
        m_order.m_ids.addAll(0, m_events.size(), idsOf(m_events), [&](Position i, Position group) {
            m_group[i] = group;
            const auto [best, isNew] = strongest.emplace(group, strengthOf(group));
            if (isNew)
                m_shared.push_back(group);
            m_shared.push_back(i);
            best->second = std::max(best->second, strengthOf(i));
        });
        for (const Position i : m_shared)
            m_dropped[i] = strengthOf(i) < strongest[m_group[i]];
    }

    void linkParents()
    {
        const std::vector<Position> parents = m_order.m_ids.findAll(
            m_events.size(), [this](std::size_t i) { return parentOf(i); }, idsOf(m_events));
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

void Order::rebuild(const Events &events, const Strength &strength, Anchors anchors)
{
    *this = {};
    m_anchors = std::move(anchors);
    reserveLarge(m_sequence, events.size());
    Builder(*this, events, strength).run();
}

void Order::assume(const Events &events, std::size_t whole)
{
    *this = {};
    m_sequence = events;
    m_whole = whole;
    m_ids.addAll(0, events.size(), idsOf(events), [](auto...) {});
}

std::optional<std::size_t> Order::insert(const Events &events, std::size_t firstNew)
{
    const auto arrivals = std::span(events).subspan(firstNew);
    if (arrivals.empty())
        return m_sequence.size();
    if (m_hasCycles || !m_anchors.empty() || m_sequence.empty())
        return std::nullopt;
    HashSet<std::string_view> oldParents;
    NewChildren children;
    for (const Event *event : arrivals) {
        if (m_ids.find(event->parent, idsOf(events)) != KeyIndex::Nowhere)
            oldParents.insert(event->parent);
        children[event->parent].push_back(event);
    }
    bool areNew = std::ranges::none_of(
        arrivals, [this](const Event *event) { return m_missingParents.contains(event->id); });
    m_ids.addAll(firstNew, events.size(), idsOf(events), [&](auto...) { areNew = false; });
    std::size_t from = m_sequence.size();
    while (areNew && !oldParents.empty() && from > m_whole)
        oldParents.erase(m_sequence[--from]->id);
    if (!areNew || !oldParents.empty())
        return std::nullopt;

    for (auto siblings = children.begin(); siblings != children.end(); ++siblings)
        std::ranges::sort(siblings.value(),
                          [](const Event *a, const Event *b) { return compareUtf16(a->id, b->id) > 0; });
    const auto old = std::span(m_sequence).subspan(from);
    const Events woven = OrderBuilder(std::move(children)).weave(old);
    // Orphans and loops were not reached.
    if (woven.size() != old.size() + arrivals.size())
        return std::nullopt;
    const auto same = static_cast<std::size_t>(std::ranges::mismatch(old, woven).in1 - old.begin());
    m_sequence.resize(from);
    m_sequence.insert(m_sequence.end(), woven.begin(), woven.end());
    return from + same;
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
        prefetch(sequence[std::min(times.size() + 16, sequence.size() - 1)]);
        prefetch(sequence[std::min(times.size() + 8, sequence.size() - 1)]->id.data());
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

} // namespace dd
