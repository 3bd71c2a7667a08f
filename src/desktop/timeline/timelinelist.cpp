#include "desktop/timeline/timelinelist.h"

#include "desktop/binding/values.h"

namespace dd {

QVariant TimelineList::valueOf(int row, int role) const
{
    const TimelineEntry &entry = entryAt(row);
    switch (role) {
    case KindRole: return QString(nameOf(entry.kind));
    case SentenceRole: return entry.sentence;
    case QuoteRole: return entry.text;
    case TrustRole: return trustName(entry.trust);
    case TimeRole: return isoTime(entry.time);
    default: return {};
    }
}

} // namespace dd
