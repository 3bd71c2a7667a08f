#include "desktop/issue/panelvalues.h"

namespace dd {

IssueDetailsValue IssueDetailsValue::of(const IssuePage &page)
{
    static const QStringList claims{"", "confirmed", "provisional", "stale"};
    IssueDetailsValue value{static_cast<const Issue &>(page)};
    value.laneId = page.laneId;
    value.trustText = trustName(page.trust);
    value.author = page.author;
    value.created = isoTime(page.created);
    value.claim = claims.at(static_cast<int>(page.holding.claim));
    if (page.holding.claim != ClaimState::None)
        value.holder = page.holding.holder;
    value.imported = page.imported.has_value();
    if (page.imported)
        value.origin = QString(page.imported->key + u' ' + page.imported->author).trimmed();
    return value;
}

} // namespace dd
