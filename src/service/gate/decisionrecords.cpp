#include "service/gate/decisionrecords.h"

#include "base/text.h"

namespace dd {

QString decisionId(const Record &record)
{
    return qs(toHex(std::span(record.digest()).first(8)));
}

Result<const Record *> findDecision(const Projection &projection, std::string_view id)
{
    const QString prefix = qs(id).toLower();
    Records matches;
    std::ranges::copy_if(
        projection.clearance().people(), std::back_inserter(matches), [&](const Record *record) {
            return prefix.size() >= 8 && (record->kind != RecordKind::Seal || record->namesAuthors) &&
                   decisionId(*record).startsWith(prefix);
        });
    if (matches.size() == 1)
        return matches.front();
    return fail(ErrorCode::UnknownDecision,
                Msg::tr("No single decision has the id “%1”.").arg(shortened(qs(id), 40)),
                Remedy::ListDecisions);
}

bool continuesDecision(const Ledger &ledger, const Record &record)
{
    const Record *before = record.part > 1 ? ledger.find(record.prev) : nullptr;
    return before && before->kind == record.kind && before->lines.size() == MostLinesInARecord;
}

Records recordsOfDecision(const Projection &projection, const Record &first)
{
    Records records{&first};
    for (const Record *record :
         first.lines.size() == MostLinesInARecord ? projection.clearance().people() : Records()) {
        if (record->prev == records.back()->digest() && continuesDecision(projection.ledger(), *record))
            records.push_back(record);
    }
    return records;
}

bool isApproval(const Record &record)
{
    return record.kind == RecordKind::Approve || (record.kind == RecordKind::Seal && record.namesAuthors);
}

bool isInForce(const Clearance &clearance, const Record &exclusion)
{
    return exclusion.kind == RecordKind::Exclude && !exclusion.purges &&
           std::ranges::any_of(exclusion.lines, [&](const Digest &line) {
               return clearance.exclusionOf(line) == &exclusion && !clearance.isPurged(line);
           });
}

} // namespace dd
