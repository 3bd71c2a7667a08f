#pragma once

#include "desktop/binding/controller.h"
#include "desktop/binding/write.h"
#include "desktop/issue/panelvalues.h"
#include "service/issues/submitting.h"

namespace dd {

/// Changes one issue's lane, labels, goal, fields, claim and links. Failures are shown in passing.
class FactsEditor : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(dd::IssueDetailsValue issue MEMBER m_issue NOTIFY issueChanged REQUIRED)

public:
    using Controller::Controller;

    Q_INVOKABLE void moveTo(const QString &lane) { change({.lane = lane.toStdString()}); }
    Q_INVOKABLE void assign(const QString &name) { change({.assign = name.toStdString()}); }
    Q_INVOKABLE void unassign(const QString &name) { change({.unassign = name.toStdString()}); }
    Q_INVOKABLE void tag(const QString &name) { change({.tag = name.toStdString()}); }
    Q_INVOKABLE void untag(const QString &name) { change({.untag = name.toStdString()}); }
    /// An empty name takes the issue out of its goal.
    Q_INVOKABLE void setGoal(const QString &name) { change({.goal = name.toStdString()}); }
    /// An empty value takes the field away.
    Q_INVOKABLE void setPriority(const QString &name)
    {
        change({.fields = {.priority = name.toStdString()}});
    }
    Q_INVOKABLE void setDue(const QString &date) { change({.fields = {.due = date.toStdString()}}); }
    Q_INVOKABLE void setEstimate(const QString &amount)
    {
        change({.fields = {.estimate = amount.toStdString()}});
    }
    Q_INVOKABLE void closeOrReopen() { change({.close = !m_issue.closed, .reopen = m_issue.closed}); }
    /// Breaks the holder's claim.
    Q_INVOKABLE void release();
    Q_INVOKABLE void unlink(const dd::IssueLinkValue &link);

Q_SIGNALS:
    void issueChanged();

private:
    void change(ChangeIssues request);

    IssueDetailsValue m_issue;
    Write *m_changing =
        new Write(this, {.announcesErrors = true, .queues = true, .undoable = true, .fitsExcerpt = true});
    Write *m_releasing = new Write(this, {.announcesErrors = true, .undoable = true});
    Write *m_unlinking = new Write(this, {.announcesErrors = true, .undoable = true});
};

} // namespace dd
