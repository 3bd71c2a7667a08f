#include "desktop/issue/panelvalues.h"

#include "base/text.h"
#include "board/criteria.h"
#include "desktop/project/sessionwork.h"

namespace dd {

IssueDetailsValue IssueDetailsValue::of(const IssuePage &page)
{
    static const QStringList claims{"", "confirmed", "provisional", "stale"};
    IssueDetailsValue value{static_cast<const Issue &>(page)};
    value.laneId = page.laneId;
    value.trustText = trustName(page.trust, page.awaitsAdoption);
    value.author = page.author;
    value.created = isoTime(page.created);
    value.claim = claims.at(static_cast<int>(page.holding.claim));
    if (page.holding.claim != ClaimState::None)
        value.holder = page.holding.holder;
    value.imported = page.imported.has_value();
    if (page.imported) {
        value.author = page.imported->author;
        value.origin = QString(page.imported->key + u' ' + page.imported->url).trimmed();
    }
    if (page.estimate > 0)
        value.estimateText = QString::number(page.estimate);
    const QString list = qs(withCriteria({}, utf8Of(page.criteria)));
    value.prose = page.description;
    if (const QString text = page.description.trimmed();
        page.isOrder && !list.isEmpty() && (text == list || text.endsWith("\n\n" + list)))
        value.prose = text.chopped(list.size()).trimmed();
    value.isAdoptable = page.isAdoptable;
    value.usage = page.usage.words();
    if (page.progress && page.progress->isResult())
        value.result = nameOf(page.progress->state);
    if (page.runningUntil != 0)
        value.runningUntil = isoTime(page.runningUntil);
    return value;
}

QList<CriterionValue> CriterionValue::allOf(const IssuePage &page)
{
    constexpr qsizetype MostShown = 100;
    QList<CriterionValue> values;
    for (const QString &text : page.isOrder ? page.criteria.mid(0, MostShown) : QStringList())
        values << CriterionValue{text, page.progress && contains(page.progress->met, values.size() + 1)};
    return values;
}

} // namespace dd
