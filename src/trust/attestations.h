#pragma once

#include "base/keyindex.h"
#include "trust/record.h"

namespace dd {

/// Says which record vouches for a line: the line's hash is `record->lines[index]`.
struct Attestation {
    const Record *record = nullptr;
    std::uint32_t index = 0;
    /// Whether a record of another key lists the line too.
    bool contested = false;
};

/// An index from a line's hash to the first record that lists it, such as its seal or its approval. Use it
/// from one thread at a time.
class Attestations
{
public:
    /// Queues the lines that a record lists. `find` sees them after the next `settle`.
    void add(const Record &record);
    /// Indexes the queued lines. For each line that records of two different keys now list for the first
    /// time, it returns that pair of records.
    std::vector<std::pair<const Record *, const Record *>> settle();
    /// Looks a line up. The result's `record` is null if no record lists it.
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
