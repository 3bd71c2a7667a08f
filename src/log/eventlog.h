#pragma once

#include "base/keyindex.h"
#include "log/event.h"

#include <deque>

namespace dd {

using Events = std::vector<const Event *>;

/// Calls `use(event, position)` for each event from position `first` on. It is quicker than a plain loop,
/// because events in the total order are scattered in memory and it prefetches them.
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

/// Parses and owns every event read so far, in order of arrival. Pointers to its events stay valid while it
/// lives. Use it from one thread at a time.
class EventLog
{
public:
    /// Parses lines whose storage outlives this log.
    void append(std::span<const Line> lines);
    /// Sets `Event::isAbridged` on the event with that index.
    void abridge(std::size_t index);
    /// Parses a line and keeps its text, for a line that is stored nowhere else, such as one not yet written.
    const Event &adopt(std::string text, std::string_view path);

    /// The lines that take part in the order: all but the corrupt.
    const Events &events() const { return m_events; }
    const Events &corrupt() const { return m_corrupt; }
    /// The events of a version or an action that this program does not know.
    const Events &unknown() const { return m_unknown; }
    /// One more than the greatest `Event::index`.
    std::size_t size() const { return m_events.size(); }
    /// The event whose line has this hash, or null.
    const Event *find(const Digest &digest) const;
    /// Brings the index behind `find` up to date, which `find` otherwise does on demand. After it, several
    /// threads may call `find` at once.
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
