#pragma once

#include "desktop/agents/runnerprocess.h"
#include "desktop/binding/controller.h"
#include "desktop/binding/listmodel.h"
#include "desktop/binding/live.h"
#include "desktop/binding/write.h"

namespace dd {

/// What the person has set up to run on this machine, with their names as keys.
class LocalRunnerModel : public dd::ListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use LocalRunnerList.runners")

public:
    enum Role : std::uint16_t { RoleRole = FirstRole, ClientRole, PhaseRole, OutputRole, LastLineRole };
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

public:
    /// One that is running is stopped first, so that new settings apply.
    Q_INVOKABLE void start(const QString &name);
    Q_INVOKABLE void stop(const QString &name) { processOf(name).stop(); }
    Q_INVOKABLE void remove(const QString &name);

    LocalRunnerModel *runners() const { return m_rows; }
    Write *removing() const { return m_removing; }

protected:
    void follow() override;

private:
    RunnerProcess &processOf(const QString &name);
    void present();

    LocalRunnerModel *m_rows = new LocalRunnerModel(this);
    Live<std::vector<LocalRunner>> m_runners{[this] { present(); }};
    Write *m_removing = new Write(this, {});
    /// Those to start once they have stopped.
    QStringList m_restarts;
};

} // namespace dd
