#include "service/inbox/snoozing.h"

#include "base/text.h"
#include "service/inbox/items.h"

namespace dd {

Result<> snoozeItems(AsPerson person, const std::vector<std::string> &keys, std::int64_t until)
{
    Session &session = person.session();
    const InboxItems &items = InboxItems::of(session, InboxItems::AnyAge);
    std::vector<QJsonObject> notes;
    for (const std::string &key : keys) {
        if (const InboxItem *item = items.find(key))
            notes.push_back({{"key", qs(key)},
                             {"version", QString::number(item->version)},
                             {"until", static_cast<qint64>(until)}});
    }
    return session.addNotes(SnoozedNote, std::move(notes));
}

} // namespace dd
