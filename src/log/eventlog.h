#pragma once

#include "base/hashmap.h"
#include "log/event.h"

#include <deque>

namespace dd {

using Events = std::vector<const Event *>;

/// Every line read so far, parsed, in order of arrival. Events never move. One thread at a time.
class EventLog
{
public:
    /// Parses lines whose storage outlives this log.
    void append(std::span<const Line> lines);
    /// For an empty log: lines that are known to be in order, and are made one chain whatever parents they
    /// name.
    void appendInOrder(std::span<const Line> lines);
    /// Parses a line that is stored nowhere else, such as one not yet written.
    const Event &adopt(std::string text, std::string_view path);

    /// The lines that take part in the order: all but the corrupt.
    const Events &events() const { return m_events; }
    const Events &corrupt() const { return m_corrupt; }
    /// One more than the greatest `Event::index`.
    std::size_t size() const { return m_events.size(); }
    const Event *find(const Digest &digest) const;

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
    Events m_corrupt;
    mutable HashMap<std::string_view, const Event *> m_byDigest;
    mutable std::size_t m_indexed = 0;
};

} // namespace dd
