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
