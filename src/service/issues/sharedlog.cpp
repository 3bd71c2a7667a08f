#include "service/issues/sharedlog.h"

#include "base/text.h"
#include "reading/changes.h"
#include "service/view/fieldhistory.h"
#include "service/view/sharedreader.h"

namespace dd {

Result<std::vector<SharedLogEntry>> showLog(Session &session, const ShowLog &request, bool wholeTexts)
{
    const SharedReader reader(session);
    const Projection &projection = session.projection();
    const Events &events = projection.shared().order().sequence();
    DD_TRY(const auto positions, selectEvents(reader, events, request));
    std::vector<SharedLogEntry> entries;
    entries.reserve(positions.size());
    const Node *only = request.ref ? findIssue(reader.board(), *request.ref).value_or(nullptr) : nullptr;
    const std::vector<FieldChange> fields = fieldHistory(reader, only ? only->id : "");
    auto field = fields.begin();
    const auto addFieldsBefore = [&](std::int64_t time) {
        for (; field != fields.end() && field->provenance.time < time; ++field) {
            const QString hash = qs(toHex(field->digest));
            const Change change = describeField(field->field, reader.board());
            entries.push_back({logEntryOf(field->field, field->provenance, hash.left(16)), hash, change.what,
                               field->isExcluded ? QString() : change.text,
                               field->isExcluded ? SharedLogEntry::Excluded : SharedLogEntry::Applied});
        }
    };
    for (const std::size_t position : positions) {
        const Event &event = *events[position];
        addFieldsBefore(timeOfId(event.id).value_or(0));
        const Change change = describeEvent(event, reader.board());
        SharedLogEntry entry{logEntryOf(reader, event, qs(event.id)), qs(toHex(event.digest())), change.what};
        if (projection.clearance().exclusionOf(event.digest())) {
            entry.state = SharedLogEntry::Excluded;
        } else {
            entry.text = wholeTexts ? change.text : shortened(change.text, 200);
            entry.state =
                projection.shared().hasApplied(event) ? SharedLogEntry::Applied : SharedLogEntry::Skipped;
        }
        entries.push_back(std::move(entry));
    }
    addFieldsBefore(std::numeric_limits<std::int64_t>::max());
    keepLatest(entries, request.limit);
    return entries;
}

} // namespace dd
