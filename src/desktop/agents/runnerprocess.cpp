#include "desktop/agents/runnerprocess.h"

#include "platform/programs.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace dd {

namespace {

constexpr int PatienceMs = 15'000;

} // namespace

RunnerProcess::RunnerProcess(QObject *parent) : QObject(parent)
{
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_patience.setSingleShot(true);
    m_bursts.setSingleShot(true);
    connect(&m_patience, &QTimer::timeout, this, [this] { platform::endKept(m_process); });
    connect(&m_bursts, &QTimer::timeout, this, &RunnerProcess::changed);
    connect(&m_process, &QProcess::readyRead, this, [this] { take(m_decoder(m_process.readAll())); });
    connect(&m_process, &QProcess::finished, this, [this] {
        m_patience.stop();
        enter(m_state == Stopping ? Off : Failed);
    });
    connect(&m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            refuse(m_process.errorString());
    });
    // So that they all wind down at once.
    connect(QCoreApplication::instance(), &QCoreApplication::aboutToQuit, this, &RunnerProcess::stop);
}

RunnerProcess::~RunnerProcess()
{
    blockSignals(true);
    stop();
    if (m_process.state() != QProcess::NotRunning && !m_process.waitForFinished(PatienceMs)) {
        platform::endKept(m_process);
        m_process.waitForFinished();
    }
}

void RunnerProcess::prepare()
{
    m_output.clear();
    m_hasRun = true;
    enter(Starting);
}

void RunnerProcess::refuse(const QString &reason)
{
    take(reason);
    enter(Failed);
}

void RunnerProcess::start(const KitLaunch &launch)
{
    if (m_state != Starting)
        return;
    auto environment = QProcessEnvironment::systemEnvironment();
    for (auto variable = launch.variables.begin(); variable != launch.variables.end(); ++variable)
        environment.insert(variable.key(), *variable);
    m_process.setProcessEnvironment(environment);
    enter(Running);
    platform::startKept(m_process, launch.program, launch.arguments);
}

void RunnerProcess::stop()
{
    if (m_state == Starting)
        enter(Off);
    if (m_state != Running)
        return;
    m_process.closeWriteChannel();
    m_patience.start(PatienceMs);
    enter(Stopping);
}

void RunnerProcess::take(const QString &text)
{
    constexpr qsizetype MostKept = 20'000;
    static const QRegularExpression colours("\x1b\\[[0-9;?]*[A-Za-z]|\r");
    m_output = QString(m_output + text.right(MostKept)).remove(colours).right(MostKept);
    if (!m_bursts.isActive())
        m_bursts.start(200);
}

void RunnerProcess::enter(State state)
{
    m_state = state;
    Q_EMIT changed();
}

} // namespace dd
