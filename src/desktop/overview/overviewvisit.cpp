#include "desktop/overview/overviewvisit.h"

#include "base/text.h"

#include <QDateTime>

namespace dd {

OverviewVisit::OverviewVisit()
{
    connect(this, &OverviewVisit::requestChanged, this, &OverviewVisit::refollow);
}

void OverviewVisit::follow()
{
    if (!m_preferences || std::exchange(m_isLooking, isActive()) == isActive())
        return;
    if (isActive()) {
        const QString last = m_preferences->projectValue("lastLooked").toString();
        m_since = last.isEmpty() ? FirstPeriod : last;
        Q_EMIT sinceChanged();
    }
    m_preferences->setForProject("lastLooked", isoTime(QDateTime::currentMSecsSinceEpoch()));
}

} // namespace dd
