#include "desktop/shell/projectnotices.h"

#include "desktop/shell/attendant.h"
#include "service/people/copying.h"
#include "service/project/syncing.h"

namespace dd {

void ProjectNotices::follow()
{
    connect(project()->sync(), &BackgroundSync::changed, this, &ProjectNotices::changed,
            Qt::UniqueConnection);
    connect(navigation()->status(), &ProjectStatus::changed, this, &ProjectNotices::changed,
            Qt::UniqueConnection);
    connect(navigation(), &Navigation::viewChanged, this, &ProjectNotices::changed, Qt::UniqueConnection);
    Q_EMIT changed();
}

QString ProjectNotices::trouble() const
{
    QString unreadable = navigation() ? navigation()->status()->problem().text() : QString();
    if (!unreadable.isEmpty())
        return unreadable;
    // A host's reason can fill a page, so the dialog that the remedy opens shows it.
    return syncProblem().remedy() == Remedy::ListUnpublished
               ? tr("The server refused this machine's last push, so nothing is being published.")
               : syncProblem().text();
}

QString ProjectNotices::remedy() const
{
    const QString action = syncProblem().action();
    return action.isEmpty() ? tr("Try again") : action;
}

QString ProjectNotices::approvalsTrouble() const
{
    const ApprovalsState state = approvals();
    if (state.needsKey())
        return tr("The gatekeeper has sent drafts, and reading them needs your passphrase.");
    // With no network, one notice is enough.
    return state.problems.empty() || project()->sync()->isOffline() ? QString()
                                                                    : state.problems.front().explanation();
}

QString ProjectNotices::approvalsRemedy() const
{
    const ApprovalsState state = approvals();
    const QString action = state.problems.empty() ? QString() : Problem(state.problems.front()).action();
    return state.needsKey() ? tr("Unlock…") : action.isEmpty() ? tr("Try again") : action;
}

void ProjectNotices::mendApprovals()
{
    const ApprovalsState state = approvals();
    if (state.needsKey())
        Attendant::of(*project()).unlock();
    else if (!state.problems.empty() && state.problems.front().remedy != Remedy::None)
        Q_EMIT project()->remedyRequested(state.problems.front().remedy);
    else
        project()->sync()->requestAttended();
}

QString ProjectNotices::alarm() const
{
    if (!navigation() || navigation()->view() == Navigation::Security ||
        navigation()->view() == Navigation::Inbox)
        return {};
    const auto &alarms = navigation()->status()->state().alarms;
    return alarms.empty() ? QString() : alarms.front().message;
}

QString ProjectNotices::places() const
{
    const ProjectState state = navigation() ? navigation()->status()->state() : ProjectState();
    return state.pointsTo.isEmpty() ? tr("This repository points to %1.").arg(state.remote)
                                    : tr("This project is tied to %1, but this repository points to %2.")
                                          .arg(state.remote, state.pointsTo);
}

void ProjectNotices::mend()
{
    if (syncProblem().action().isEmpty())
        project()->sync()->requestAttended();
    else
        Q_EMIT project()->remedyRequested(syncProblem().remedy());
}

void ProjectNotices::confirmRemote()
{
    m_moving->run(project(), [](Session &session) { return syncProject(session, true); });
}

void ProjectNotices::startCopy()
{
    m_moving->run(project(), dd::startCopy, [this] { Q_EMIT copyStarted(project()->path()); });
}

} // namespace dd
