#include "desktop/agents/localrunnerlist.h"

#include "base/text.h"
#include "service/agents/agentstates.h"
#include "service/agents/controlling.h"

namespace dd {

QVariant LocalRunnerModel::valueOf(int row, int role) const
{
    const auto &entry = itemAt<Entry>(row);
    switch (role) {
    case RoleRole: return entry.role;
    case ClientRole: return entry.client;
    case PhaseRole: return static_cast<int>(entry.state);
    case OutputRole: return entry.output.trimmed();
    case ControlRole: return static_cast<int>(entry.control);
    case InterruptedRole: return entry.interrupted;
    case LastLineRole: {
        const QString line = entry.output.trimmed().section(u'\n', -1);
        return line.startsWith("deaddrop: ") ? line.section(u' ', 1) : line;
    }
    default: return {};
    }
}

std::vector<LocalRunnerModel::Entry> LocalRunnerList::entriesIn(Session &session)
{
    std::vector<LocalRunnerModel::Entry> entries;
    const std::vector<LocalRunner> runners = listLocalRunners(session);
    const std::vector<AgentStatus> agents =
        runners.empty() ? std::vector<AgentStatus>() : listAgents(session);
    for (const LocalRunner &runner : runners) {
        const Client *client = clientNamed(runner.kit.client);
        const auto agent = std::ranges::find(agents, qs(runner.kit.name), &AgentStatus::name);
        entries.push_back({.name = qs(runner.kit.name),
                           .role = qs(nameOf(runner.kit.role)),
                           .client = client ? client->title : runner.kit.client,
                           .control = controlOnLocal(session, runner.kit.name),
                           .interrupted = agent != agents.end() && agent->state == AgentStatus::Working
                                              ? agent->title
                                              : QString()});
    }
    return entries;
}

void LocalRunnerList::follow()
{
    isActive() ? m_runners.follow(project(), entriesIn) : m_runners.pause();
}

RunnerProcess &LocalRunnerList::processOf(const QString &name)
{
    QObject *keeper = project()->parent() ? project()->parent() : project();
    const QString id = project()->path() + u'\n' + name.toLower();
    auto *process = keeper->findChild<RunnerProcess *>(id, Qt::FindDirectChildrenOnly);
    if (!process) {
        process = new RunnerProcess(keeper);
        process->setObjectName(id);
    }
    connect(process, &RunnerProcess::changed, this, &LocalRunnerList::present, Qt::UniqueConnection);
    return *process;
}

void LocalRunnerList::present()
{
    if (!project())
        return;
    for (const QString &name : QStringList(m_restarts)) {
        if (processOf(name).state() != RunnerProcess::Stopping && m_restarts.removeAll(name) > 0)
            start(name);
    }
    std::vector<LocalRunnerModel::Entry> entries = *m_runners;
    m_troubled.clear();
    for (LocalRunnerModel::Entry &entry : entries) {
        const RunnerProcess &process = processOf(entry.name);
        entry.output = process.output();
        entry.state = process.state();
        // One that was stopped here has released its order, though the news may not have come yet.
        if (process.hasRun() && entry.state != RunnerProcess::Failed)
            entry.interrupted.clear();
        if (entry.state == RunnerProcess::Failed || !entry.interrupted.isEmpty())
            m_troubled << entry.name;
    }
    m_rows->show(entries);
    Q_EMIT changed();
}

void LocalRunnerList::start(const QString &name)
{
    RunnerProcess &process = processOf(name);
    process.stop();
    if (process.state() == RunnerProcess::Stopping) {
        m_restarts << name;
        return;
    }
    process.prepare();
    // It belongs to the process, so that the outcome arrives whatever has become of this view.
    auto *preparing = new Write(&process, {});
    connect(preparing, &Write::finished, preparing, &QObject::deleteLater);
    connect(preparing, &Write::refused, &process, [&process, preparing] {
        process.refuse(preparing->problem().text());
        preparing->deleteLater();
    });
    preparing->run(
        project(), [name = name.toStdString()](AsOwner owner) { return prepareLaunch(owner, name); },
        [&process](const KitLaunch &launch) { process.start(launch); });
}

void LocalRunnerList::remove(const QString &name)
{
    m_removing->run(project(),
                    [name = name.toStdString()](AsOwner owner) { return removeLocalRunner(owner, name); });
}

void LocalRunnerList::resume(const QString &name)
{
    m_resuming->run(project(), [name = name.toStdString()](AsPerson person) {
        return controlAgents(person, {Control::Running, name});
    });
}

int RunningHere::count(QObject *workspace)
{
    return static_cast<int>(
        std::ranges::count(workspace->findChildren<RunnerProcess *>(Qt::FindDirectChildrenOnly),
                           RunnerProcess::Running, &RunnerProcess::state));
}

} // namespace dd
