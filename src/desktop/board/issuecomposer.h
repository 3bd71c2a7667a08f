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
    Q_PROPERTY(dd::Write *write READ write CONSTANT)

public:
    Write *write() const { return m_write; }

    /// `tags` are separated by commas.
    Q_INVOKABLE void file(const QString &title, const QString &body, const QString &tags);

Q_SIGNALS:
    void placeChanged();
    void filed();

private:
    void link(const QString &parent, const QString &child);

    Write *m_write = new Write(this, {.undoable = true});
    /// Apart from the filing, so that a parent that has gone meanwhile does not cost the person their issue.
    Write *m_linker = new Write(this, {.announcesErrors = true, .undoable = true});
    QString m_lane, m_parentIssue;
};

} // namespace dd
