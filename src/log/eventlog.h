#pragma once

#include "base/keyindex.h"
#include "log/event.h"

#include <deque>

namespace dd {

using Events = std::vector<const Event *>;

/// Calls `use(event, position)` from position `first` on. In the total order, events and their lines lie
/// all over memory, so each is fetched ahead of its turn.
template <class Use>
void forEachEvent(std::span<const Event *const> events, std::size_t first, const Use &use)
{
    constexpr std::size_t Ahead = 8;
    for (std::size_t at = first; at < events.size(); ++at) {
        if (at + 2 * Ahead < events.size()) {
            const Event *later = events[at + 2 * Ahead];
            for (const void *part : std::array<const void *, 3>{later, &later->subject, &later->action})
                prefetch(part);
            prefetch(events[at + Ahead]->subject.data());
            prefetch(events[at + Ahead]->other.data());
        }
        use(*events[at], at);
    }
}

/// Every line read so far, parsed, in order of arrival. Events never move. One thread at a time.
class EventLog
{
public:
    /// Parses lines whose storage outlives this log.
    void append(std::span<const Line> lines);
    /// Marks the event of that index as a rebalance that may name absent nodes.
    void abridge(std::size_t index);
    /// Parses a line that is stored nowhere else, such as one not yet written.
    const Event &adopt(std::string text, std::string_view path);

    /// The lines that take part in the order: all but the corrupt.
    const Events &events() const { return m_events; }
    const Events &corrupt() const { return m_corrupt; }
    /// Those of a version or an action that this program does not know.
    const Events &unknown() const { return m_unknown; }
    /// One more than the greatest `Event::index`.
    std::size_t size() const { return m_events.size(); }
    const Event *find(const Digest &digest) const;
    /// Does now what the next `find` would have to. After it, `find` is safe on several threads at once.
    void indexDigests() const;

private:
    struct Adopted {
        std::string text;
        Digest digest;
        Source source;
    };

    std::deque<std::vector<Event>> m_batches;
    std::deque<EventArena> m_arenas;
    std::deque<Adopted> m_adopted;
    Events m_events;
    Events m_corrupt, m_unknown;
    mutable KeyIndex m_byDigest;
    mutable std::size_t m_indexed = 0;
};

} // namespace dd
