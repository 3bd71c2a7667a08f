#pragma once

#include "runner/runner.h"
#include "service/approvals/couriertimer.h"
#include "service/claims/controls.h"
#include "service/claims/usage.h"
#include "service/sync/synctimer.h"

#include <QDeadlineTimer>
#include <QProcess>

namespace dd {

/// What a runner does in every role: it keeps its session current, and starts and watches the command.
class Shift
{
public:
    Shift(Session &session, const RunnerOptions &options);

    Session &session() const { return m_session; }
    void say(const QString &text) const { m_options.say(text); }
    /// The same, unless it was the last thing said in this way.
    void sayOnce(const Error &problem);

    /// Waits a moment, and refreshes the session. Returns whether there is reason to look at it again: lines
    /// have come, or enough time has passed for a lease to run out.
    Result<bool> tick();
    /// Whether the runner has been interrupted, or a person has stopped it.
    bool mustStop() const;
    /// Waits before the command's next start, for longer after each. False if `goesOn` has failed meanwhile.
    Result<bool> backOff(qint64 starts, const std::function<Result<bool>()> &goesOn);
    QDeadlineTimer newDeadline() const;

    struct Run {
        enum End : std::uint8_t { Exited, OutOfTime, CalledOff };
        End end = Exited;
        int status = 0;
        Usage usage;
    };
    /// Runs the command with `input`, until it exits, the deadline passes or `goesOn` says no. `order` is a
    /// ref, or empty. None of its processes is left afterwards.
    Result<Run> runCommand(const QString &input, const QString &order, QDeadlineTimer deadline,
                           const std::function<Result<bool>()> &goesOn);

    static constexpr int MostStarts = 3;

private:
    Result<bool> catchUp();
    void sortMail();
    QProcessEnvironment environmentFor(const QString &order) const;
    /// Passes on the whole lines in `unprinted`, and takes them out of it.
    void passOn(QByteArray &unprinted, platform::Stream stream, bool isLast, Usage &usage) const;

    Session &m_session;
    const RunnerOptions &m_options;
    SyncTimer m_timer;
    /// Only for a gatekeeper.
    std::optional<CourierTimer> m_courier;
    QDeadlineTimer m_nextSorting{0};
    bool m_approvalsFailed = false;
    std::uint64_t m_examined = 0;
    QDeadlineTimer m_nextLook{0};
    std::optional<ErrorCode> m_lastProblem;
    bool m_syncFailed = false;
};

/// How one order, or one batch of arrivals, went.
enum class Turn : std::uint8_t { NoWork, Worked, Failed };

tl::unexpected<Error> revokedKey();

} // namespace dd
