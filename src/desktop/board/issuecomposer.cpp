#include "desktop/board/issuecomposer.h"

#include "service/issues/submitting.h"

namespace dd {

void IssueComposer::file(const QString &title, const QString &body, const QString &tags)
{
    QStringList names = tags.split(u',');
    names.removeIf([](const QString &name) { return name.trimmed().isEmpty(); });
    Filing filing{.issue = {.title = title.toStdString(),
                            .body = body.toStdString(),
                            .lane = m_lane.toStdString(),
                            .tags = utf8Of(names)},
                  .fields = {m_priority.toStdString(), m_due.toStdString(), m_estimate.toStdString()},
                  .goal = m_goal.toStdString()};
    if (!m_assignee.isEmpty())
        filing.issue.assignees = {m_assignee.toStdString()};
    const Intents request = intentsOf(std::move(filing));
    m_write->run(
        project(), [request](Session &session) { return submit(session, request); },
        [this, parent = m_parentIssue](const WrittenIssue &written) {
            m_assignee = m_goal = m_priority = m_due = m_estimate = {};
            Q_EMIT detailsChanged();
            Q_EMIT filed();
            if (parent.isEmpty())
                navigation()->open(written.issueId);
            else
                link(parent, written.issueId);
        });
}

void IssueComposer::link(const QString &parent, const QString &child)
{
    const LinkIssue request{parent.toStdString(), "parent-of", child.toStdString()};
    m_linker->run(project(), [request](Session &session) { return submit(session, request); });
}

} // namespace dd
