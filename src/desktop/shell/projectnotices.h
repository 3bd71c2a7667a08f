#pragma once

#include "desktop/binding/write.h"
#include "desktop/shell/navigatedcontroller.h"

namespace dd {

/// What the strip below the view says about syncing and alarms, and what its buttons do.
class ProjectNotices : public dd::NavigatedController
{
    Q_OBJECT
    QML_ELEMENT
    /// Why the project cannot be read, or else why it cannot be synced. Empty if all is well.
    Q_PROPERTY(QString trouble READ trouble NOTIFY changed)
    /// The label of the button that calls `mend`.
    Q_PROPERTY(QString remedy READ remedy NOTIFY changed)
    /// What is wrong with the approvals remote, and the label of the button that calls `mendApprovals`.
    Q_PROPERTY(QString approvalsTrouble READ approvalsTrouble NOTIFY changed)
    Q_PROPERTY(QString approvalsRemedy READ approvalsRemedy NOTIFY changed)
    /// The first alarm's message, except in the view that lists them all.
    Q_PROPERTY(QString alarm READ alarm NOTIFY changed)
    /// Where the project is tied to, and where the repository points.
    Q_PROPERTY(QString places READ places NOTIFY changed)
    Q_PROPERTY(dd::Write *moving READ moving CONSTANT)

public:
    QString trouble() const;
    QString remedy() const;
    QString approvalsTrouble() const;
    QString approvalsRemedy() const;
    QString alarm() const;
    QString places() const;
    Write *moving() const { return m_moving; }
    /// Applies the remedy for the failed sync if it has one, and otherwise syncs again.
    Q_INVOKABLE void mend();
    Q_INVOKABLE void mendApprovals();
    /// Accepts that the project now lives at the repository's origin, and syncs.
    Q_INVOKABLE void confirmRemote();
    /// Makes the repository a project of its own.
    Q_INVOKABLE void startCopy();

Q_SIGNALS:
    void changed();
    /// The repository has to be opened again.
    void copyStarted(const QString &path);

protected:
    void follow() override;

private:
    ApprovalsState approvals() const
    {
        return navigation() ? navigation()->status()->state().approvals : ApprovalsState();
    }
    Problem syncProblem() const { return project() ? project()->sync()->problem() : Problem(); }

    Write *m_moving = new Write(this, {});
};

} // namespace dd
