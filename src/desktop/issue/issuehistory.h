#pragma once

#include "desktop/binding/controller.h"
#include "desktop/binding/live.h"
#include "desktop/binding/values.h"
#include "service/insight/timeline.h"

namespace dd {

/// One thing that happened to an issue.
struct IssueHistoryEntry : TimelineEntry {
    Q_GADGET
    QML_VALUE_TYPE(issueHistoryEntry)
    /// "change", "comment", "commit" or "decision".
    Q_PROPERTY(QString kind READ kindName CONSTANT)
    Q_PROPERTY(QString sentence MEMBER sentence CONSTANT)
    Q_PROPERTY(QString text MEMBER text CONSTANT)
    Q_PROPERTY(QString trust READ trustText CONSTANT)
    Q_PROPERTY(QString time READ timeText CONSTANT)

public:
    QString kindName() const { return nameOf(kind); }
    QString trustText() const { return trustName(trust); }
    QString timeText() const { return isoTime(time); }
};

/// The latest things that happened to an issue, newest first. It reads only while it is active.
class IssueHistory : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString issue MEMBER m_issue NOTIFY requestChanged REQUIRED)
    Q_PROPERTY(QString at MEMBER m_at NOTIFY requestChanged)
    /// Empty while it is not active.
    Q_PROPERTY(QList<dd::IssueHistoryEntry> entries READ entries NOTIFY entriesChanged)

public:
    IssueHistory();

    QList<IssueHistoryEntry> entries() const { return m_entries; }

Q_SIGNALS:
    void requestChanged();
    void entriesChanged();

protected:
    void follow() override;

private:
    void present();

    QString m_issue, m_at;
    Live<std::vector<TimelineEntry>> m_timeline{[this] { present(); }};
    QList<IssueHistoryEntry> m_entries;
};

} // namespace dd
