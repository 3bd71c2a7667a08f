#pragma once

#include "service/kits/localrunners.h"

#include <QProcess>
#include <QStringDecoder>
#include <QTimer>

namespace dd {

/// One kit that the window has started, and what it has printed. It goes on while another project is open,
/// and ends with the window, even if that crashes.
class RunnerProcess : public QObject
{
    Q_OBJECT

public:
    enum State : std::uint8_t { Off, Starting, Running, Stopping, Failed };

    explicit RunnerProcess(QObject *parent);
    /// Stops it, and waits.
    ~RunnerProcess() override;

    /// Its kit is being written, or that has failed for this reason.
    void prepare();
    void refuse(const QString &reason);
    /// Only after `prepare`, and unless it was stopped meanwhile.
    void start(const KitLaunch &launch);
    /// The runner ends its command, releases its order and publishes. One that takes too long is killed.
    void stop();

    State state() const { return m_state; }
    /// Whether this window has ever set about starting it.
    bool hasRun() const { return m_hasRun; }
    /// The end of it, as plain text.
    const QString &output() const { return m_output; }

Q_SIGNALS:
    void changed();

private:
    void take(const QString &text);
    void enter(State state);

    QProcess m_process;
    QStringDecoder m_decoder{QStringDecoder::Utf8};
    QTimer m_patience, m_bursts;
    State m_state = Off;
    bool m_hasRun = false;
    QString m_output;
};

} // namespace dd
