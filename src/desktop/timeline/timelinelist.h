#pragma once

#include "desktop/binding/listmodel.h"
#include "service/insight/timeline.h"

namespace dd {

/// The rows of the timeline, newest first.
class TimelineList : public dd::ListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use TimelineFeed.entries")

public:
    enum Role : std::uint16_t { KindRole = FirstRole, SentenceRole, QuoteRole, TrustRole, TimeRole };
    Q_ENUM(Role)

    using ListModel::ListModel;

    void setEntries(const std::vector<TimelineEntry> &entries) { setItems(entries, &TimelineEntry::id); }
    const TimelineEntry &entryAt(int row) const { return itemAt<TimelineEntry>(row); }

protected:
    QVariant valueOf(int row, int role) const override;
};

} // namespace dd
