#pragma once

#include "desktop/agents/runnerprocess.h"
#include "desktop/binding/controller.h"
#include "desktop/binding/listmodel.h"
#include "desktop/binding/live.h"
#include "desktop/binding/write.h"
#include "service/claims/controls.h"

namespace dd {

/// What the person has set up to run on this machine, with their names as keys.
class LocalRunnerModel : public dd::ListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use LocalRunnerList.runners")

public:
    enum Role : std::uint16_t {
        RoleRole = FirstRole,
        ClientRole,
        PhaseRole,
        OutputRole,
        LastLineRole,
        ControlRole,
        InterruptedRole
    };
    Q_ENUM(Role)
    /// RunnerProcess::State, for QML.
    enum Phase : std::uint8_t {
        Off = RunnerProcess::Off,
        Starting = RunnerProcess::Starting,
        Running = RunnerProcess::Running,
        Stopping = RunnerProcess::Stopping,
        Failed = RunnerProcess::Failed
    };
    Q_ENUM(Phase)

    struct Entry {
        QString name, role, client, output;
        RunnerProcess::State state = RunnerProcess::Off;
        Control::State control = Control::Running;
        /// The title of an order that it still holds, though it is not running.
        QString interrupted;

        bool operator==(const Entry &) const = default;
    };

    using ListModel::ListModel;
    void show(const std::vector<Entry> &entries) { setItems(entries, &Entry::name); }

protected:
    QVariant valueOf(int row, int role) const override;
};

/// Starts, stops and removes them. Nothing starts unless the person asks for it here.
class LocalRunnerList : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(dd::LocalRunnerModel *runners READ runners CONSTANT)
    Q_PROPERTY(dd::Write *removing READ removing CONSTANT)
    /// The names of those that have failed, or were ended in the middle of an order.
    Q_PROPERTY(QStringList troubled MEMBER m_troubled NOTIFY changed)

public:
    /// One that is running is stopped first, so that new settings apply.
    Q_INVOKABLE void start(const QString &name);
    Q_INVOKABLE void stop(const QString &name) { processOf(name).stop(); }
    Q_INVOKABLE void remove(const QString &name);
    Q_INVOKABLE void resume(const QString &name);

    LocalRunnerModel *runners() const { return m_rows; }
    Write *removing() const { return m_removing; }

Q_SIGNALS:
    void changed();

protected:
    void follow() override;

private:
    static std::vector<LocalRunnerModel::Entry> entriesIn(Session &session);
    RunnerProcess &processOf(const QString &name);
    void present();

    LocalRunnerModel *m_rows = new LocalRunnerModel(this);
    Live<std::vector<LocalRunnerModel::Entry>> m_runners{[this] { present(); }};
    Write *m_removing = new Write(this, {});
    Write *m_resuming = new Write(this, {.announcesErrors = true, .queues = true});
    QStringList m_troubled;
    /// Those to start once they have stopped.
    QStringList m_restarts;
};

/// What the window has started, in any project.
class RunningHere : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    Q_INVOKABLE static int count(QObject *workspace);
};

} // namespace dd
