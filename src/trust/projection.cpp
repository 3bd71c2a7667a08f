#include "trust/projection.h"

#include "base/parallel.h"

namespace dd {

void Projection::update(std::span<const Line> events, std::span<const Line> records,
                        const std::optional<PublicKey> &root)
{
    if (events.size() == m_events && records.size() == m_records && root == m_root)
        return;
    constexpr std::size_t WorthAThread = 2000;
    const bool many = records.size() - m_records > WorthAThread;
    inParallel(2, many ? 1 : 2, [&](std::size_t begin, std::size_t end) {
        if (begin == 0) {
            m_ledger.append(records.subspan(m_records));
            m_clearance.update(root);
        }
        if (end == 2)
            m_log.append(events.subspan(m_events));
        if (end == 2 && many)
            m_shared.orderAhead();
    });
    m_events = events.size();
    m_records = records.size();
    m_root = root;
    m_sharedIsStale = m_clearedIsStale = true;
}

void Projection::startFrom(const Excerpt &excerpt, std::span<const Line> events,
                           std::span<const Line> records, const std::optional<PublicKey> &root)
{
    std::vector<Line> kept;
    kept.reserve(excerpt.events.size());
    for (const std::uint32_t place : excerpt.events)
        kept.push_back(events[place]);
    m_log.appendInOrder(kept);
    m_ledger.assume(records, excerpt.records);
    m_clearance.update(root);
    m_excerptEvents = m_log.size();
    m_events = excerpt.eventsRead;
    m_records = excerpt.recordsRead;
    m_root = root;
}

bool Projection::excerptHolds() const
{
    const auto isPlain = [](const Record *record) {
        return record->isAssumed || (record->kind == RecordKind::Seal && !record->namesAuthors);
    };
    const auto hasApplied = [this](const Event *event) { return shared().hasApplied(*event); };
    return m_ledger.faulty().empty() && std::ranges::all_of(m_ledger.complete(), isPlain) &&
           shared().order().sequence() == m_log.events() &&
           std::ranges::all_of(std::span(m_log.events()).subspan(m_excerptEvents), hasApplied);
}

const SharedView &Projection::shared() const
{
    if (std::exchange(m_sharedIsStale, false))
        m_shared.update();
    return m_shared;
}

const ClearedView &Projection::cleared() const
{
    if (std::exchange(m_clearedIsStale, false))
        m_cleared.update();
    return m_cleared;
}

} // namespace dd
