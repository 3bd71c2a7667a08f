#include "service/issues/sharedlog.h"

#include "base/text.h"
#include "reading/changes.h"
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
    for (const std::size_t position : positions) {
        const Event &event = *events[position];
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
    return entries;
}

} // namespace dd
