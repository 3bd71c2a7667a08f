#pragma once

#include "desktop/shell/navigatedcontroller.h"
#include "desktop/timeline/timelinelist.h"

namespace dd {

/// What happened in the project up to the moment on show, narrowed by the timeline's filters.
class TimelineFeed : public dd::NavigatedController
{
    Q_OBJECT
    QML_ELEMENT
    /// Each of these three narrows it unless it is empty. `kind` is as `timelineKindNamed` takes it.
    Q_PROPERTY(QString agent MEMBER m_agent NOTIFY requestChanged)
    Q_PROPERTY(QString kind MEMBER m_kind NOTIFY requestChanged)
    Q_PROPERTY(QString issue MEMBER m_issue NOTIFY requestChanged)
    Q_PROPERTY(QList<QString> agentNames READ agentNames NOTIFY agentNamesChanged)
    Q_PROPERTY(dd::TimelineList *entries READ entries CONSTANT)
    Q_PROPERTY(bool loaded READ isLoaded NOTIFY changed)
    Q_PROPERTY(dd::Problem problem READ problem NOTIFY changed)

public:
    TimelineFeed();

    QStringList agentNames() const;
    TimelineList *entries() const { return m_entries; }
    bool isLoaded() const { return m_read.isLoaded(); }
    Problem problem() const { return m_read.problem(); }

    /// Reads twice as far back, if there may be more.
    Q_INVOKABLE void extend();
    /// Shows a commit's code, or the issue that an entry is about.
    Q_INVOKABLE void open(int row);

Q_SIGNALS:
    void requestChanged();
    void agentNamesChanged();
    void changed();

protected:
    void attach() override;
    void follow() override;

private:
    QString m_agent, m_kind, m_issue;
    std::size_t m_limit = ShowTimeline().limit;
    TimelineList *m_entries = new TimelineList(this);
    Live<std::vector<TimelineEntry>> m_read{[this] {
        m_entries->setEntries(*m_read);
        Q_EMIT changed();
    }};
};

} // namespace dd
