#include "service/view/fieldhistory.h"

#include "base/text.h"
#include "trust/issuerecords.h"
#include "trust/lineweigher.h"

namespace dd {

std::vector<FieldChange> fieldHistory(const SharedReader &reader, std::string_view owner)
{
    const Projection &projection = reader.session().projection();
    const Clearance &clearance = projection.clearance();
    std::vector<FieldChange> changes;
    for (const Record *record : projection.ledger().ofKind(RecordKind::Field)) {
        if (record->state != Record::Complete || record->line.text.find(owner) == std::string_view::npos)
            continue;
        const auto field = IssueRecord::read(*record).value_or(IssueRecord()).field();
        if (!field || (!owner.empty() && field->owner != owner))
            continue;
        const LineTrust line = clearance.lineTrustOf(record->digest());
        const QString author = line.author                                       ? qs(line.author->name)
                               : projection.imports().reviewOf(record->digest()) ? qs(ImporterName)
                                                                                 : Msg::tr("an unknown key");
        changes.push_back({*field,
                           {line.trust, author, line.author != nullptr, record->time},
                           record->digest(),
                           clearance.isKeptOff(*record)});
    }
    std::ranges::sort(changes, {}, [](const FieldChange &change) {
        return std::tie(change.provenance.time, change.digest);
    });
    return changes;
}

} // namespace dd
