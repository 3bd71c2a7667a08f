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
    setPaces();
}

void Workspace::setPaces()
{
    for (Project *project : m_open)
        project->setPace(m_syncSeconds, project == m_current, m_open.size() - (m_current ? 1 : 0));
}

bool Workspace::isBusy() const
{
    return m_sideWorker.isBusy() ||
           std::ranges::any_of(findChildren<Project *>(Qt::FindDirectChildrenOnly), &Project::isBusy);
}

Project *Workspace::newProject()
{
    auto *project = new Project(m_prompter, this);
    connect(project, &Project::notice, this, [this, project](const QString &text) {
        Q_EMIT notice(project == m_current ? text : QStringLiteral("%1: %2").arg(project->name(), text));
    });
    connect(project, &Project::failed, this, [this, project](Problem problem) {
        problem.setOrigin(project);
        Q_EMIT failed(problem);
    });
    connect(project, &Project::keyNeeded, this, [this, project](QObject *write, const QString &problem) {
        Q_EMIT keyNeeded(project, write, problem);
    });
    connect(project, &Project::stepTaken, this, [this, project] { m_lastActedIn = project; });
    return project;
}

Project *Workspace::withStore(const QString &folder) const
{
    const auto found = std::ranges::find(m_open, folder, &Project::storeFolder);
    return found == m_open.end() ? nullptr : *found;
}

QStringList Workspace::clonesOf(const QString &path) const
{
    const auto found = std::ranges::find(m_open, path, &Project::path);
    return QStringList{path} +
           (found == m_open.end() ? QStringList() : m_passedOver.keys((*found)->storeFolder()));
}

void Workspace::open(const QString &path)
{
    const auto found = std::ranges::find(m_open, path, &Project::path);
    found == m_open.end() ? start(requestFolder(path)) : visit(*found);
}

void Workspace::reopen(const QString &path)
{
    close(path);
    open(path);
}

void Workspace::start(const OpenRequest &request)
{
    leave();
    m_lastRequest = request;
    auto *project = m_opening = newProject();
    connect(project, &Project::progressed, this, [this, project](const QString &step) {
        if (project != m_opening)
            return;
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
    if (!outcome) {
        project->closeAndDelete();
        if (!m_lastRequest.quietly && outcome.error().code != ErrorCode::Cancelled)
            m_problem = Problem(outcome.error());
        Q_EMIT stateChanged();
        return;
    }
    Project *twin = withStore(project->storeFolder());
    // The one that is open may have an unlocked key.
    if (twin && twin->path() == project->path() && !m_lastRequest.firstStep) {
        project->closeAndDelete();
        return show(twin);
    }
    if (twin) {
        m_passedOver[twin->path()] = twin->storeFolder();
        close(twin->path());
    }
    m_passedOver.remove(project->path());
    m_open << project;
    m_broken.remove(project->path());
    Q_EMIT projectsChanged();
    show(project);
}

void Workspace::keepOpen(const QStringList &paths)
{
    for (const QString &path : paths) {
        if (m_underWay.contains(path) || m_passedOver.contains(path) ||
            std::ranges::count(m_open, path, &Project::path) > 0)
            continue;
        m_underWay << path;
        Project *project = newProject();
        project->open(
            requestKnown(path, m_options.home), m_options,
            [this, project, path](const Result<> &outcome) { finishInBackground(project, path, outcome); });
    }
}

void Workspace::finishInBackground(Project *project, const QString &path, const Result<> &outcome)
{
    const bool isWanted = m_underWay.remove(path);
    m_broken.remove(path);
    // A copy cannot sync, so the project's own clone takes its place.
    if (const Project *twin = withStore(project->storeFolder());
        isWanted && twin && twin != m_current && twin->isInCopy() && !project->isInCopy()) {
        m_passedOver[twin->path()] = twin->storeFolder();
        close(twin->path());
    }
    if (isWanted && outcome && !withStore(project->storeFolder())) {
        m_open << project;
        setPaces();
    } else {
        project->closeAndDelete();
        if (isWanted && !outcome && outcome.error().code != ErrorCode::Cancelled)
            m_broken[path] = Problem(outcome.error());
        else
            m_passedOver[path] = project->storeFolder();
    }
    Q_EMIT projectsChanged();
}

void Workspace::visit(Project *project, const Destination &destination)
{
    QMetaObject::invokeMethod(
        this,
        [this, project = QPointer(project), destination] {
            if (!m_open.contains(project) || project == m_current)
                return;
            leave();
            project->setDestination(destination);
            project->sync()->request();
            show(project);
        },
        Qt::QueuedConnection);
}

void Workspace::show(Project *project)
{
    m_current = project;
    setPaces();
    Q_EMIT entered(project->path());
    Q_EMIT stateChanged();
}

void Workspace::cancel()
{
    if (m_opening)
        m_opening->cancel();
}

void Workspace::leave()
{
    cancel();
    Project *opening = std::exchange(m_opening, nullptr);
    m_current = nullptr;
    m_problem = {};
    m_progress.clear();
    m_sideWorker.cancel();
    setPaces();
    Q_EMIT stateChanged();
    Q_EMIT progressChanged();
    if (opening)
        opening->closeAndDelete();
}

void Workspace::close(const QString &path)
{
    const auto found = std::ranges::find(m_open, path, &Project::path);
    Project *project = found == m_open.end() ? nullptr : *found;
    if (project && project == m_current)
        leave();
    m_open.removeOne(project);
    m_broken.remove(path);
    m_underWay.remove(path);
    Q_EMIT projectsChanged();
    if (project)
        project->closeAndDelete();
}

void Workspace::remedy(const Problem &problem)
{
    auto *origin = qobject_cast<Project *>(problem.origin());
    if (problem.remedy() == Remedy::CreateProject)
        start(requestCreation(m_lastRequest.findFolder));
    else if (origin && origin != m_current)
        visit(origin, {.remedy = problem.remedy()});
    else if (m_current)
        Q_EMIT m_current->remedyRequested(problem.remedy());
}

} // namespace dd
