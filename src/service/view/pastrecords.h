#pragma once

#include "trust/projection.h"

namespace dd {

/// The links and fields of a past board. A step in time costs only the records that it passes.
class PastRecords
{
public:
    /// Leaves the book with the shared board's records that were signed before `time`.
    void travel(const Projection &projection, std::int64_t time);
    const RecordBook &book() const { return m_book; }

private:
    void startAfresh(const Projection &projection);

    std::optional<std::pair<std::size_t, std::uint64_t>> m_version;
    Records m_all;
    RecordBook m_book;
    /// For each record that has been taken, the word that takes it back.
    std::vector<std::optional<IssueRecord>> m_undoing;
};

} // namespace dd
