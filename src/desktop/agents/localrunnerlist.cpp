#include "desktop/agents/localrunnerlist.h"

#include "base/text.h"

namespace dd {

QVariant LocalRunnerModel::valueOf(int row, int role) const
{
    const auto &entry = itemAt<Entry>(row);
    switch (role) {
    case RoleRole: return entry.role;
    case ClientRole: return entry.client;
    case PhaseRole: return static_cast<int>(entry.state);
    case OutputRole: return entry.output.trimmed();
    case LastLineRole: {
        const QString line = entry.output.trimmed().section(u'\n', -1);
        return line.startsWith("deaddrop: ") ? line.section(u' ', 1) : line;
    }
    default: return {};
    }
}

void LocalRunnerList::follow()
{
    m_runners.follow(project(), listLocalRunners);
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
    std::vector<LocalRunnerModel::Entry> entries;
    for (const LocalRunner &runner : *m_runners) {
        const RunnerProcess &process = processOf(qs(runner.kit.name));
        const Client *client = clientNamed(runner.kit.client);
        entries.push_back({qs(runner.kit.name), qs(nameOf(runner.kit.role)),
                           client ? client->title : runner.kit.client, process.output(), process.state()});
    }
    m_rows->show(entries);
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

} // namespace dd
