#include "log/eventlog.h"

#include "base/parallel.h"

namespace dd {

void EventLog::append(std::span<const Line> lines)
{
    constexpr std::size_t Grain = 4096;
    const std::size_t first = m_batches.size();
    const std::size_t slices = (lines.size() + Grain - 1) / Grain;
    m_batches.resize(first + slices);
    m_arenas.resize(first + slices);
    inParallel(lines.size(), Grain, [&](std::size_t begin, std::size_t end) {
        const std::size_t slice = first + begin / Grain;
        m_batches[slice].reserve(end - begin);
        for (const Line &line : lines.subspan(begin, end - begin))
            m_batches[slice].push_back(parseEvent(line, m_arenas[slice]));
    });
    for (std::size_t slice = first; slice < m_batches.size(); ++slice) {
        for (Event &event : m_batches[slice]) {
            event.index = static_cast<std::uint32_t>(m_events.size());
            (event.lineClass == LineClass::Corrupt ? m_corrupt : m_events).push_back(&event);
        }
    }
}

void EventLog::appendInOrder(std::span<const Line> lines)
{
    append(lines);
    std::string_view parent;
    for (auto &batch : m_batches) {
        for (Event &event : batch) {
            if (event.lineClass != LineClass::Corrupt)
                event.parent = std::exchange(parent, event.id);
        }
    }
}

const Event &EventLog::adopt(std::string text, std::string_view path)
{
    const Digest digest = digestOf(text);
    const Adopted &kept = m_adopted.emplace_back(Adopted{std::move(text), digest, Source::fromPath(path)});
    const Line line{kept.text, &kept.digest, &kept.source};
    append({&line, 1});
    return m_batches.back().back();
}

const Event *EventLog::find(const Digest &digest) const
{
    if (m_indexed == 0)
        m_byDigest.reserve(m_events.size());
    for (; m_indexed < m_events.size(); ++m_indexed)
        m_byDigest.emplace(bytesOf(m_events[m_indexed]->digest()), m_events[m_indexed]);
    return valueOr(m_byDigest, bytesOf(digest));
}

} // namespace dd
