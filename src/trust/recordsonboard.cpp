#include "trust/recordsonboard.h"

namespace dd {

std::vector<IssueRecord> issueRecordsOn(const Projection &projection, SharedView::Extent extent,
                                        std::optional<std::int64_t> before)
{
    Records records;
    for (const RecordKind kind : kindsThat(RecordTraits::BelongsToIssue))
        std::ranges::copy(projection.ledger().ofKind(kind), std::back_inserter(records));
    std::erase_if(records, [&](const Record *record) {
        return record->state != Record::Complete || projection.clearance().exclusionOf(record->digest()) ||
               projection.clearance().isVoid(*record) ||
               (extent == SharedView::Admitted && projection.clearance().isHeld(record->digest())) ||
               (before && record->time >= *before);
    });
    std::ranges::sort(records, {},
                      [](const Record *record) { return std::tie(record->time, record->digest()); });
    return latestIssueRecords(records);
}

std::vector<IssueRecord> sharedIssueRecords(const Projection &projection, std::optional<std::int64_t> before)
{
    return issueRecordsOn(projection, SharedView::Admitted, before);
}

} // namespace dd
