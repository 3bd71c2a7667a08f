#include "trust/recordbook.h"

namespace dd {

bool isSignedEarlier(const Record *a, const Record *b)
{
    return std::tie(a->time, a->digest()) < std::tie(b->time, b->digest());
}

void RecordBook::take(const Record &record)
{
    if (std::optional<IssueRecord> word = IssueRecord::read(record))
        put(std::move(*word));
}

void RecordBook::put(IssueRecord word)
{
    if (auto link = word.link())
        m_links.put(std::move(*link));
    else if (const auto field = word.field())
        m_fields.set({&*field, 1});
    auto [entry, isNew] = m_byKey.try_emplace(word.key());
    if (isNew)
        entry.value() = &m_latest.emplace_back();
    *entry->second = std::move(word);
    if (isNew && entry->second->isForeign())
        m_foreign.push_back(entry->second);
    else if (!isNew && m_overwritten.insert(entry->first).second)
        m_overwriting.push_back(entry->second);
}

bool SharedRecords::isKeptOff(const Record &record) const
{
    return m_clearance.isVoid(record) || (!m_withHeld && m_clearance.isHeld(record.digest()));
}

Records SharedRecords::arrivals()
{
    Records records;
    for (; m_seen < m_ledger.complete().size(); ++m_seen) {
        const Record *record = m_ledger.complete()[m_seen];
        if (record->belongsToIssue() && !m_clearance.exclusionOf(record->digest()))
            (isKeptOff(*record) ? m_keptOff : records).push_back(record);
    }
    std::ranges::sort(records, isSignedEarlier);
    return records;
}

const RecordBook &SharedRecords::current()
{
    if (m_generation == m_clearance.generation() && m_seen == m_ledger.complete().size())
        return m_book;
    const bool isStale = std::exchange(m_generation, m_clearance.generation()) != m_clearance.generation();
    Records records = isStale ? Records() : arrivals();
    if (isStale || (m_last && !records.empty() && isSignedEarlier(records.front(), m_last)) ||
        !std::ranges::all_of(m_keptOff, [this](const Record *record) { return isKeptOff(*record); })) {
        m_book = {};
        m_seen = 0;
        m_last = nullptr;
        m_keptOff.clear();
        records = arrivals();
    }
    for (const Record *record : records)
        m_book.take(*(m_last = record));
    return m_book;
}

} // namespace dd
