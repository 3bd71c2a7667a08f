#include "service/view/pastrecords.h"

namespace dd {

void PastRecords::startAfresh(const Projection &projection)
{
    m_book = {};
    m_undoing.clear();
    m_all.clear();
    std::ranges::copy_if(projection.ledger().complete(), std::back_inserter(m_all),
                         [&](const Record *record) {
                             return record->belongsToIssue() && !projection.clearance().isKeptOff(*record);
                         });
    std::ranges::sort(m_all, isSignedEarlier);
}

void PastRecords::travel(const Projection &projection, std::int64_t time)
{
    const std::pair version(projection.ledger().complete().size(), projection.clearance().generation());
    if (std::exchange(m_version, version) != version)
        startAfresh(projection);
    for (; !m_undoing.empty() && m_all[m_undoing.size() - 1]->time >= time; m_undoing.pop_back()) {
        if (auto &undoing = m_undoing.back())
            m_book.put(std::move(*undoing));
    }
    while (m_undoing.size() < m_all.size() && m_all[m_undoing.size()]->time < time) {
        std::optional<IssueRecord> word = IssueRecord::read(*m_all[m_undoing.size()]);
        std::optional<IssueRecord> &undoing = m_undoing.emplace_back();
        if (!word)
            continue;
        const IssueRecord *earlier = m_book.find(word->key());
        undoing = earlier ? *earlier : *word;
        if (!earlier)
            undoing->value.clear();
        m_book.put(std::move(*word));
    }
}

} // namespace dd
