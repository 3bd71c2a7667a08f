#include "desktop/timeline/timelinefeed.h"

namespace dd {

TimelineFeed::TimelineFeed()
{
    connect(this, &TimelineFeed::requestChanged, this, &TimelineFeed::refollow);
}

void TimelineFeed::attach()
{
    connect(navigation(), &Navigation::atChanged, this, &TimelineFeed::refollow);
    connect(navigation()->catalogue(), &Catalogue::labelsChanged, this, &TimelineFeed::agentNamesChanged);
    Q_EMIT agentNamesChanged();
}

void TimelineFeed::follow()
{
    if (!isActive())
        return m_read.pause();
    const ShowTimeline request{.ref = m_issue.isEmpty() ? std::nullopt : std::optional(m_issue.toStdString()),
                               .agent = m_agent,
                               .kind = timelineKindNamed(m_kind),
                               .at = navigation()->at(),
                               .limit = m_limit};
    m_read.follow(project(), [request](Session &session) { return showTimeline(session, request); });
}

QStringList TimelineFeed::agentNames() const
{
    constexpr qsizetype MostOffered = 100;
    return navigation() ? navigation()->catalogue()->assigneeNames().mid(0, MostOffered) : QStringList();
}

void TimelineFeed::extend()
{
    if (m_read->size() < m_limit)
        return;
    m_limit *= 2;
    refollow();
}

void TimelineFeed::open(int row)
{
    if (row < 0 || row >= m_entries->count())
        return;
    const TimelineEntry &entry = m_entries->entryAt(row);
    if (entry.kind == TimelineEntry::Commit)
        navigation()->review(entry.id);
    else if (!entry.issueId.isEmpty())
        navigation()->open(entry.issueId);
}

} // namespace dd
