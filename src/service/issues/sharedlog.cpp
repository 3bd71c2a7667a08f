#include "service/issues/sharedlog.h"

#include "base/text.h"
#include "reading/changes.h"
#include "service/view/recordhistory.h"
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
    const std::vector<RecordedChange> recorded = recordHistory(reader, only ? only->id : "");
    auto next = recorded.begin();
    const auto addRecordsBefore = [&](std::int64_t time) {
        for (; next != recorded.end() && next->entry.time < time; ++next)
            entries.push_back({next->entry, qs(toHex(next->digest)), next->change.what,
                               next->isExcluded ? QString() : next->change.text,
                               next->isExcluded ? SharedLogEntry::Excluded : SharedLogEntry::Applied});
    };
    for (const std::size_t position : positions) {
        const Event &event = *events[position];
        addRecordsBefore(timeOfId(event.id).value_or(0));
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
    addRecordsBefore(std::numeric_limits<std::int64_t>::max());
    keepLatest(entries, request.limit);
    return entries;
}

} // namespace dd
