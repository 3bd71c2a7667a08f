#pragma once

#include "desktop/binding/write.h"
#include "desktop/shell/navigatedcontroller.h"

namespace dd {

/// Files a new issue and opens it, or files a sub-issue and links it to its parent.
class IssueComposer : public dd::NavigatedController
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString lane MEMBER m_lane NOTIFY placeChanged)
    /// Empty unless it is to be a sub-issue.
    Q_PROPERTY(QString parentIssue MEMBER m_parentIssue NOTIFY placeChanged)
    /// Each may be empty. They are forgotten once the issue is filed.
    Q_PROPERTY(QString assignee MEMBER m_assignee NOTIFY detailsChanged)
    Q_PROPERTY(QString goal MEMBER m_goal NOTIFY detailsChanged)
    Q_PROPERTY(QString priority MEMBER m_priority NOTIFY detailsChanged)
    Q_PROPERTY(QString due MEMBER m_due NOTIFY detailsChanged)
    Q_PROPERTY(QString estimate MEMBER m_estimate NOTIFY detailsChanged)
    Q_PROPERTY(dd::Write *write READ write CONSTANT)

public:
    Write *write() const { return m_write; }

    /// `tags` are separated by commas.
    Q_INVOKABLE void file(const QString &title, const QString &body, const QString &tags);

Q_SIGNALS:
    void placeChanged();
    void detailsChanged();
    void filed();

private:
    void link(const QString &parent, const QString &child);

    Write *m_write = new Write(this, {.undoable = true, .fitsExcerpt = true});
    /// Apart from the filing, so that a parent that has gone meanwhile does not cost the person their issue.
    Write *m_linker = new Write(this, {.announcesErrors = true, .undoable = true});
    QString m_lane, m_parentIssue, m_assignee, m_goal, m_priority, m_due, m_estimate;
};

} // namespace dd
