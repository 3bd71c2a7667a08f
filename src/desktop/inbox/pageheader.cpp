#include "desktop/inbox/pageheader.h"

#include "base/text.h"
#include "desktop/inbox/commonblocks.h"
#include "desktop/inbox/inboxfilter.h"
#include "desktop/inbox/inboxwords.h"

namespace dd {

PageHeader PageHeader::of(const ChosenPages &chosen, const QString &order)
{
    if (chosen.pages.empty())
        return {};
    const InboxPage &page = *chosen.pages.front();
    const InboxEntry &entry = page.entry;
    PageHeader header{
        .icon = iconOf(entry), .kindName = kindNameOf(entry), .isSnoozed = entry.snoozedUntil > 0};
    for (const PagePointer &each : chosen.pages) {
        header.maySnooze = header.maySnooze || each->entry.kind != ItemKind::Alarm;
        header.hasProse = header.hasProse || std::ranges::any_of(each->relay.changes, isProse);
    }
    if (const auto count = static_cast<int>(chosen.among.value_or(0)); chosen.key == ImportRowKey) {
        header.title = Msg::tr("%n imported issue(s)", nullptr, count);
        return header;
    } else if (chosen.among) {
        header.icon = "list";
        header.kindName = Msg::tr("Several at once");
        header.title = Msg::tr("%1 selected").arg(count);
        return header;
    }
    QStringList place{entry.issue, entry.goal};
    place.removeAll(QString());
    header.place = place.join(" · ");
    const bool isRace = chosen.pages.front()->alarm.value_or(Alarm()).kind == RaceAlarm;
    header.title = isRace                          ? Msg::tr("Two people decided the same draft")
                   : entry.kind == ItemKind::Alarm ? Msg::tr("Something is wrong with the project's history")
                                                   : entry.title;
    header.author = entry.authors.join(", ");
    header.time = entry.time == 0 ? QString() : isoTime(entry.time);
    header.isPressing = entry.holdsUpWork || entry.kind == ItemKind::Alarm;
    if (!order.isEmpty())
        header.issueId = valueOr(page.orders, order).id;
    else if (page.relay.subject && page.relay.subject->isOnBoard && entry.issues == 1)
        header.issueId = page.relay.subject->id;
    return header;
}

} // namespace dd
