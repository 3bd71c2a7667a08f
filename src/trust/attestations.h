#pragma once

#include "base/keyindex.h"
#include "trust/record.h"

namespace dd {

/// A record's listing of one line.
struct Attestation {
    const Record *record = nullptr;
    std::uint32_t index = 0;
    /// Whether a record of another key lists the line too.
    bool contested = false;
};

/// For each line, the first record to list it. One thread at a time.
class Attestations
{
public:
    /// Takes effect with the next `settle`.
    void add(const Record &record);
    /// Returns the pairs of records that have newly come to contest a line.
    std::vector<std::pair<const Record *, const Record *>> settle();
    /// With no record if none lists the line.
    Attestation find(const Digest &line) const;

private:
    auto lines() const
    {
        return
            [this](KeyIndex::Place place) { return bytesOf(m_all[place].record->lines[m_all[place].index]); };
    }

    std::vector<Attestation> m_all;
    std::size_t m_settled = 0;
    KeyIndex m_byLine;
};

} // namespace dd
