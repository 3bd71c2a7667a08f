#include "trust/attestations.h"

namespace dd {

void Attestations::add(const Record &record)
{
    reserveLarge(m_all, m_all.size() + record.lines.size());
    for (std::uint32_t i = 0; i < record.lines.size(); ++i)
        m_all.push_back({&record, i});
}

std::vector<std::pair<const Record *, const Record *>> Attestations::settle()
{
    std::vector<std::pair<const Record *, const Record *>> contests;
    m_byLine.addAll(std::exchange(m_settled, m_all.size()), m_all.size(), lines(),
                    [&](KeyIndex::Place later, KeyIndex::Place earlier) {
                        Attestation &first = m_all[earlier];
                        if (first.record->key != m_all[later].record->key &&
                            !std::exchange(first.contested, true))
                            contests.emplace_back(first.record, m_all[later].record);
                    });
    return contests;
}

Attestation Attestations::find(const Digest &line) const
{
    const KeyIndex::Place place = m_byLine.find(bytesOf(line), lines());
    return place == KeyIndex::Nowhere ? Attestation() : m_all[place];
}

} // namespace dd
