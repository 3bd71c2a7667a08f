#include "service/write/sharedrecords.h"

#include "trust/recordsonboard.h"

namespace dd {

namespace {

struct IssueRecordCache {
    std::shared_ptr<const std::vector<IssueRecord>> latest;
    std::uint64_t generation = 0;
    /// How many of the ledger's complete records have been looked at.
    std::size_t seen = 0;
};

} // namespace

std::shared_ptr<const std::vector<IssueRecord>> currentIssueRecords(Session &session)
{
    auto &cache = session.memo<IssueRecordCache>();
    const Projection &projection = session.projection();
    const std::uint64_t generation = projection.clearance().generation();
    const Records &records = projection.ledger().complete();
    if (!cache.latest || cache.generation != generation ||
        std::ranges::any_of(std::span(records).subspan(cache.seen), &Record::belongsToIssue))
        cache.latest = std::make_shared<const std::vector<IssueRecord>>(sharedIssueRecords(projection));
    cache.generation = generation;
    cache.seen = records.size();
    return cache.latest;
}

} // namespace dd
