#include "desktop/project/workspace.h"

#include <QQmlEngine>

namespace dd {

Workspace::Workspace()
{
    QQmlEngine::setObjectOwnership(&m_prompter, QQmlEngine::CppOwnership);
}

Workspace::~Workspace()
{
    // They use the prompter, which would be gone before QObject got to them.
    qDeleteAll(findChildren<Project *>(Qt::FindDirectChildrenOnly));
}

Workspace *Workspace::of(const QObject *object)
{
    static const int type = qmlTypeId("Deaddrop", 1, 0, "Workspace");
    return qmlEngine(object)->singletonInstance<Workspace *>(type);
}

void Workspace::setSyncInterval(int seconds)
{
    m_syncSeconds = seconds;
    for (Project *project : findChildren<Project *>(Qt::FindDirectChildrenOnly))
        project->sync()->setInterval(seconds);
}

bool Workspace::isBusy() const
{
    return m_sideWorker.isBusy() ||
           std::ranges::any_of(findChildren<Project *>(Qt::FindDirectChildrenOnly), &Project::isBusy);
}

void Workspace::start(const OpenRequest &request)
{
    close();
    m_lastRequest = request;
    auto *project = m_opening = new Project(m_prompter, this);
    project->sync()->setInterval(m_syncSeconds);
    connect(project, &Project::notice, this, &Workspace::notice);
    connect(project, &Project::failed, this, &Workspace::failed);
    connect(project, &Project::progressed, this, [this](const QString &step) {
        m_progress = step;
        Q_EMIT progressChanged();
    });
    project->open(request, m_options, [this, project](const Result<> &outcome) {
        // One that was given up on is closing already.
        if (project == m_opening)
            finishOpening(outcome);
    });
    Q_EMIT stateChanged();
}

void Workspace::finishOpening(const Result<> &outcome)
{
    Project *project = std::exchange(m_opening, nullptr);
    if (outcome) {
        m_open << project;
        Q_EMIT opened(project->path());
    } else {
        project->closeAndDelete();
        if (!m_lastRequest.quietly && outcome.error().code != ErrorCode::Cancelled)
            m_problem = Problem(outcome.error());
    }
    Q_EMIT stateChanged();
}

void Workspace::cancel()
{
    if (m_opening)
        m_opening->cancel();
}

void Workspace::close()
{
    cancel();
    QList<Project *> closing = std::exchange(m_open, {});
    if (m_opening)
        closing << std::exchange(m_opening, nullptr);
    m_problem = {};
    m_progress.clear();
    m_sideWorker.cancel();
    Q_EMIT stateChanged();
    Q_EMIT progressChanged();
    for (Project *project : closing)
        project->closeAndDelete();
}

void Workspace::remedy(const Problem &problem)
{
    if (problem.remedy() == Remedy::CreateProject)
        start(requestCreation(m_lastRequest.findFolder));
    else if (current())
        Q_EMIT current()->remedyRequested(problem.remedy());
}

} // namespace dd
