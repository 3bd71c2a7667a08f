#include "desktop/shell/allprojects.h"

#include "desktop/shell/attendant.h"

#include <QDir>

#include <numeric>

namespace dd {

namespace {

struct RemovalWarning {
    bool isGiven = false;
};

AllProjects::Entry entryOfProject(Project &project)
{
    const Attendant &attendant = Attendant::of(project);
    const ProjectStatus &status = *attendant.status();
    const ApprovalsState &approvals = status.state().approvals;
    AllProjects::Entry entry{.path = project.path(),
                             .name = project.name(),
                             .waiting = attendant.waiting(),
                             .alarms = static_cast<int>(status.state().alarms.size()),
                             .mayDecide = status.mayDecide()};
    if (!status.problem().text().isEmpty()) {
        entry.trouble = status.problem().text();
        entry.icon = "alert";
    } else if (attendant.needsKey()) {
        entry.trouble =
            approvals.needsKey()
                ? AllProjects::tr("The gatekeeper has sent drafts, and reading them needs your passphrase.")
                : AllProjects::tr(
                      "An approval of yours came second, and taking it back needs your passphrase.");
        entry.icon = "key";
        entry.isLocked = true;
    } else if (!project.sync()->problem().text().isEmpty() && status.unpublished() > 0) {
        entry.trouble = AllProjects::tr("It cannot sync, so what you did there has not gone out yet.");
        entry.icon = project.sync()->isOffline() ? "offline" : "alert";
    } else if (!project.sync()->problem().text().isEmpty()) {
        entry.trouble = project.sync()->isOffline()
                            ? AllProjects::tr("It is offline, so newer things may be waiting.")
                            : AllProjects::tr("Syncing fails, so newer things may be waiting.");
        entry.icon = project.sync()->isOffline() ? "offline" : "alert";
    } else if (!approvals.problems.empty()) {
        entry.trouble = AllProjects::tr("Its approvals remote has a problem, so drafts may be waiting.");
        entry.icon = "alert";
    }
    return entry;
}

/// Adds the nearest folder that tells two projects of one name apart.
void tellNamesakesApart(std::vector<AllProjects::Entry> &entries)
{
    const std::vector<AllProjects::Entry> plain = entries;
    for (AllProjects::Entry &entry : entries) {
        QStringList folders = entry.path.split(u'/');
        for (const AllProjects::Entry &other : plain) {
            if (other.name == entry.name && other.path != entry.path)
                folders.removeIf(
                    [&](const QString &folder) { return other.path.split(u'/').contains(folder); });
        }
        if (std::ranges::count(plain, entry.name, &AllProjects::Entry::name) > 1)
            entry.name = QStringLiteral("%1 (%2)").arg(
                entry.name, folders.isEmpty() ? QDir::toNativeSeparators(entry.path) : folders.last());
    }
}

/// Two at most, and first those where something is known to wait.
void chooseTroublesForInbox(std::vector<AllProjects::Entry> &entries)
{
    int room = 2;
    for (const bool isLocked : {true, false}) {
        for (AllProjects::Entry &entry : entries) {
            if (entry.isLocked == isLocked && !entry.isOnShow && !entry.trouble.isEmpty())
                entry.isInInbox = room-- > 0;
        }
    }
}

} // namespace

void AllProjects::attach(Workspace *workspace, Preferences *preferences, Tray *tray, const QString &opening)
{
    m_workspace = workspace;
    m_preferences = preferences;
    m_tray = tray;
    connect(workspace, &Workspace::projectsChanged, this, &AllProjects::followProjects);
    followProjects();
    connect(workspace, &Workspace::stateChanged, this, &AllProjects::update);
    // It finds the projects that the command line has started since, and those whose disk is back.
    connect(&m_retrying, &QTimer::timeout, this, &AllProjects::openKnown);
    m_retrying.start(std::chrono::minutes(1));
    // Projects that load together make one notification.
    m_telling.setSingleShot(true);
    m_telling.setInterval(250);
    connect(&m_telling, &QTimer::timeout, this, &AllProjects::tellTray);
    connect(this, &AllProjects::rowsChanged, this, [this] {
        if (!m_notifies)
            tellTray();
        else if (!m_telling.isActive())
            m_telling.start();
    });
    QStringList others = preferences->knownProjects();
    others.removeAll(opening);
    workspace->keepOpen(others);
    connect(workspace, &Workspace::entered, this, &AllProjects::openKnown, Qt::QueuedConnection);
}

void AllProjects::followProjects()
{
    for (Project *project : m_workspace->projects()) {
        connect(Attendant::of(*project).status(), &ProjectStatus::changed, this, &AllProjects::update,
                Qt::UniqueConnection);
        connect(project->sync(), &BackgroundSync::changed, this, &AllProjects::update, Qt::UniqueConnection);
    }
    update();
}

void AllProjects::openKnown()
{
    m_workspace->keepOpen(m_preferences->knownProjects());
}

void AllProjects::update()
{
    const QVariantMap names = m_preferences->projectNames();
    const auto lastNameOf = [&](const QString &path) {
        return names.value(path, QDir(path).dirName()).toString();
    };
    std::vector<Entry> entries;
    for (Project *project : m_workspace->projects()) {
        Entry &entry = entries.emplace_back(entryOfProject(*project));
        entry.isOnShow = project == m_workspace->current();
        if (!Attendant::of(*project).status()->isLoaded())
            entry.name = lastNameOf(entry.path);
        else if (entry.name != lastNameOf(entry.path))
            m_preferences->rememberName(entry.path, entry.name);
    }
    for (const auto &[path, problem] : m_workspace->broken().asKeyValueRange())
        entries.push_back({.path = path,
                           .name = lastNameOf(path),
                           .trouble = tr("It cannot be opened. %1").arg(problem.text()),
                           .icon = "alert"});
    tellNamesakesApart(entries);
    std::ranges::sort(entries, [](const Entry &a, const Entry &b) {
        return a.name.compare(b.name, Qt::CaseInsensitive) < 0;
    });
    chooseTroublesForInbox(entries);
    if (std::exchange(m_entries, entries) != entries)
        setItems(entries, &Entry::path);
}

void AllProjects::tellTray()
{
    const auto add = [](int sum, const Entry &entry) { return sum + (entry.mayDecide ? entry.waiting : 0); };
    if (m_tray)
        m_tray->update(std::accumulate(m_entries.begin(), m_entries.end(), 0, add), alarms(), !m_notifies);
}

int AllProjects::waiting() const
{
    return std::transform_reduce(m_entries.begin(), m_entries.end(), 0, std::plus(),
                                 std::mem_fn(&Entry::waiting));
}

bool AllProjects::hasTroubleForInbox() const
{
    return std::ranges::any_of(m_entries, &Entry::isInInbox);
}

int AllProjects::alarms() const
{
    return std::transform_reduce(m_entries.begin(), m_entries.end(), 0, std::plus(),
                                 std::mem_fn(&Entry::alarms));
}

QString AllProjects::nameOf(Project *project) const
{
    const auto found = std::ranges::find(m_entries, project->path(), &Entry::path);
    return found == m_entries.end() ? project->name() : found->name;
}

Project *AllProjects::openAt(const QString &path) const
{
    const auto found = std::ranges::find(m_workspace->projects(), path, &Project::path);
    return found == m_workspace->projects().end() ? nullptr : *found;
}

void AllProjects::show(const QString &path, const QString &view)
{
    if (Project *project = openAt(path))
        return m_workspace->visit(project, {.view = view});
    Q_EMIT m_workspace->notice(tr("%1 Open its folder if it has moved, or right-click it to remove it.")
                                   .arg(m_workspace->broken().value(path).text()));
    m_workspace->keepOpen({path});
}

void AllProjects::mend(const QString &path)
{
    if (Project *project = openAt(path); project && Attendant::of(*project).needsKey())
        Attendant::of(*project).unlock();
    else
        show(path, "inbox");
}

void AllProjects::remove(const QString &path)
{
    if (Project *project = openAt(path); project && Attendant::of(*project).status()->unpublished() > 0 &&
                                         !std::exchange(project->memo<RemovalWarning>().isGiven, true)) {
        Q_EMIT m_workspace->notice(tr("%1 has changes that have not gone out, and they would wait until you "
                                      "open it again. To remove it all the same, choose this once more.")
                                       .arg(nameOf(project)));
        return;
    }
    for (const QString &clone : m_workspace->clonesOf(path))
        m_preferences->forgetProject(clone);
    Q_EMIT m_workspace->notice(
        tr("It no longer syncs here. Nothing is deleted, and opening %1 brings it back.")
            .arg(QDir::toNativeSeparators(path)));
    // It may end the view that asked.
    QMetaObject::invokeMethod(this, [this, path] { m_workspace->close(path); }, Qt::QueuedConnection);
}

QVariant AllProjects::valueOf(int row, int role) const
{
    const auto &entry = itemAt<Entry>(row);
    switch (static_cast<Role>(role)) {
    case NameRole: return entry.name;
    case WaitingRole: return entry.waiting;
    case AlarmsRole: return entry.alarms;
    case TroubleRole: return entry.trouble;
    case TroubleIconRole: return entry.icon;
    case IsLockedRole: return entry.isLocked;
    case IsInInboxRole: return entry.isInInbox;
    case IsOnShowRole: return entry.isOnShow;
    }
    return {};
}

} // namespace dd
