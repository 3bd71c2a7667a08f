#include "trust/clearedview.h"

namespace dd {

void ClearedView::update()
{
    if (std::exchange(m_generation, m_clearance.generation()) != m_clearance.generation()) {
        m_position = 0;
        m_board = {};
        m_events.clear();
        m_links.clear();
        m_applied.clear();
    }
    m_stoppedAt = m_clearance.firstIncomplete();
    for (const Records &people = m_clearance.people(); m_position < people.size(); ++m_position) {
        const Record &record = *people[m_position];
        if (m_stoppedAt && !happensBefore(&record, m_stoppedAt))
            return;
        if (record.kind == RecordKind::Link)
            apply(record, record.digest());
        if (record.kind > RecordKind::Baseline)
            continue;
        if (!missingFrom(record).empty()) {
            m_stoppedAt = &record;
            return;
        }
        for (const Digest &digest : record.lines)
            apply(record, digest);
    }
}

std::vector<Digest> ClearedView::missingFrom(const Record &record) const
{
    std::vector<Digest> missing;
    for (const Digest &digest : record.lines) {
        const Event *event = m_log.find(digest);
        if ((!event || !event->readable()) && !m_ledger.find(digest) && !m_clearance.exclusionOf(digest))
            missing.push_back(digest);
    }
    return missing;
}

/// A line that did not apply when first cleared is tried again wherever a later record lists it.
void ClearedView::apply(const Record &record, const Digest &digest)
{
    if (m_clearance.exclusionOf(digest) || hasApplied(digest))
        return;
    if (const Event *event = m_log.find(digest); event && event->readable()) {
        if (!applyEvent(m_board, *event, Coverage::Partial))
            return;
        m_events.push_back(event);
    } else if (const Record *link = m_ledger.find(digest); link->kind == RecordKind::Link) {
        m_links.push_back(link);
    }
    m_applied.emplace(bytesOf(digest), &record);
}

Standing ClearedView::standingOf(const Digest &digest) const
{
    return hasApplied(digest) ? m_clearance.standingOf(digest) : Standing();
}

std::int64_t ClearedView::timeOf(const Digest &digest) const
{
    const Record *record = valueOr(m_applied, bytesOf(digest));
    return record ? record->time : 0;
}

} // namespace dd
