#include "desktop/issue/issuehistory.h"

namespace dd {

IssueHistory::IssueHistory()
{
    connect(this, &IssueHistory::requestChanged, this, &IssueHistory::refollow);
}

void IssueHistory::follow()
{
    if (isActive() && !m_issue.isEmpty()) {
        const ShowTimeline request{.ref = m_issue.toStdString(), .at = m_at, .limit = 200};
        m_timeline.follow(project(), [request](Session &session) { return showTimeline(session, request); });
    } else {
        m_timeline.pause();
    }
    present();
}

void IssueHistory::present()
{
    const auto entries = isActive() ? valuesOf<IssueHistoryEntry>(*m_timeline) : QList<IssueHistoryEntry>();
    if (std::exchange(m_entries, entries) != entries)
        Q_EMIT entriesChanged();
}

} // namespace dd
