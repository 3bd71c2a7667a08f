#include "log/eventlog.h"

#include "base/parallel.h"

namespace dd {

namespace {

auto digestsOf(const Events &events)
{
    return [&events](KeyIndex::Place place) { return bytesOf(events[place]->digest()); };
}

} // namespace

void EventLog::append(std::span<const Line> lines)
{
    // Enough to fill some large pages.
    constexpr std::size_t LargeGrain = 65536;
    const std::size_t grain = lines.size() > 4 * LargeGrain ? LargeGrain : 4096;
    const std::size_t first = m_batches.size();
    const std::size_t slices = (lines.size() + grain - 1) / grain;
    m_batches.resize(first + slices);
    m_arenas.resize(first + slices);
    inParallel(lines.size(), grain, [&](std::size_t begin, std::size_t end) {
        const std::size_t slice = first + begin / grain;
        reserveLarge(m_batches[slice], end - begin);
        for (const Line &line : lines.subspan(begin, end - begin))
            m_batches[slice].push_back(parseEvent(line, m_arenas[slice]));
    });
    reserveLarge(m_events, m_events.size() + lines.size());
    for (std::size_t slice = first; slice < m_batches.size(); ++slice) {
        for (Event &event : m_batches[slice]) {
            event.index = static_cast<std::uint32_t>(m_events.size());
            (event.lineClass == LineClass::Corrupt ? m_corrupt : m_events).push_back(&event);
            if (event.lineClass == LineClass::UnknownAction || event.lineClass == LineClass::NewerVersion)
                m_unknown.push_back(&event);
        }
    }
}

void EventLog::abridge(std::size_t index)
{
    // The events are this log's own, and constant only to its readers.
    const_cast<Event *>(m_events[index])->isAbridged = true;
}

const Event &EventLog::adopt(std::string text, std::string_view path)
{
    const Digest digest = digestOf(text);
    const Adopted &kept = m_adopted.emplace_back(Adopted{std::move(text), digest, Source::fromPath(path)});
    const Line line{kept.text, &kept.digest, &kept.source};
    append({&line, 1});
    return m_batches.back().back();
}

void EventLog::indexDigests() const
{
    if (m_indexed < m_events.size())
        m_byDigest.addAll(std::exchange(m_indexed, m_events.size()), m_events.size(), digestsOf(m_events),
                          [](auto...) {});
}

const Event *EventLog::find(const Digest &digest) const
{
    indexDigests();
    const KeyIndex::Place place = m_byDigest.find(bytesOf(digest), digestsOf(m_events));
    return place == KeyIndex::Nowhere ? nullptr : m_events[place];
}

} // namespace dd
