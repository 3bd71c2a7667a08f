#pragma once

#include "desktop/binding/write.h"
#include "desktop/shell/navigatedcontroller.h"
#include "reading/issues.h"
#include "service/issues/submitting.h"

namespace dd {

/// The menu that a right click on an issue opens. If that issue is selected, it changes all that are.
class IssueMenu : public dd::NavigatedController
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QList<dd::Choice> options READ options NOTIFY offered)

public:
    /// A QList<Choice> of what one of the options leads to.
    Q_INVOKABLE QVariant optionsIn(const QString &branch) const;
    Q_INVOKABLE void pick(const QString &id);
    Q_INVOKABLE void pickIn(const QString &branch, const QString &id);

    QList<Choice> options() const;

Q_SIGNALS:
    /// The issue has been read, and the menu is to open there.
    void offered(QPointF at);

protected:
    void attach() override;

private:
    void offer(const QString &issue, QPointF at);
    void detach();
    void change(ChangeIssues request);
    bool isOfSelection() const { return m_issues.size() > 1; }

    IssueSummary m_issue;
    /// The id of its parent, if it has one.
    QString m_parent;
    QStringList m_issues;
    Write *m_write =
        new Write(this, {.announcesErrors = true, .queues = true, .undoable = true, .fitsExcerpt = true});
};

} // namespace dd
