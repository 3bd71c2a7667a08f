#include "runner/runner.h"

#include "base/files.h"
#include "base/text.h"
#include "platform/programs.h"
#include "platform/system.h"
#include "runner/arrivalwork.h"
#include "runner/orderwork.h"
#include "service/agents/controlling.h"
#include "service/gatekeeper/connection.h"
#include "service/sync/publishing.h"

#include <QDir>

namespace dd {

namespace {

Result<> requireProgram(const QStringList &command)
{
    const QString program = command.value(0);
    if (platform::locateProgram(program).isEmpty())
        return fail(ErrorCode::NoProgram,
                    Msg::tr("There is no program “%1” that can be run.").arg(shortened(program, 120)),
                    Msg::tr("Install it, or give its path. No order was taken."));
    if (!platform::canTake(program, command.mid(1)))
        return fail(
            ErrorCode::Usage,
            Msg::tr("“%1” is a batch file, and cannot be given a line break.").arg(shortened(program, 120)),
            Msg::tr("Put each argument on one line. No order was taken."));
    return {};
}

Result<> requireOwnIdentity(Session &session)
{
    if (const Member *self = session.projection().roster().find(session.identity().key);
        self && self->revoked)
        return revokedKey();
    if (isPerson(session.role()) || (session.options().as.isEmpty() && session.role() == Role::None))
        return fail(ErrorCode::NotAllowed, Msg::tr("The runner never acts as a person."),
                    Msg::tr("Name an agent, an auditor or a gatekeeper with --as."));
    return session.signingKey().map([](const SigningKey *) {});
}

/// Two runners of one identity on one machine would both go on with the same order.
Result<std::unique_ptr<QFile>> lockIdentity(Session &session)
{
    auto lock = std::make_unique<QFile>(session.store().folder() + "/runner-" +
                                        qs(toHex(session.identity().key)).left(16) + ".lock");
    if (!lock->open(QIODevice::ReadWrite))
        return writeFailure(lock->fileName(), faultOf(*lock));
    if (!platform::lockFile(*lock, platform::LockMode::Exclusive, false))
        return fail(ErrorCode::AlreadyRunning,
                    Msg::tr("A runner is working as %1 on this machine already.")
                        .arg(qs(session.identity().actor.name)),
                    Msg::tr("Give each runner an identity or a sandbox of its own."));
    return lock;
}

class Runner
{
public:
    Runner(Session &session, const RunnerOptions &options)
        : m_session(session), m_options(options), m_shift(session, options), m_orders(m_shift)
    {
    }

    Result<RunnerSummary> run()
    {
        constexpr int MostFailuresInARow = 3;
        RunnerSummary summary;
        for (int failuresInARow = 0; !platform::isInterrupted() && (!m_options.once || summary.taken == 0);) {
            DD_TRY(const bool hasNews, m_shift.tick());
            DD_TRY(const Turn turn, hasNews || !m_isIdle ? look() : Turn::NoWork);
            summary.taken += turn == Turn::NoWork ? 0 : 1;
            summary.failed += turn == Turn::Failed ? 1 : 0;
            failuresInARow = turn == Turn::Worked ? 0 : failuresInARow + (turn == Turn::Failed ? 1 : 0);
            // A wrong key or a missing program would otherwise fail every order on the board.
            if (failuresInARow == MostFailuresInARow)
                return fail(
                    ErrorCode::CommandFailing,
                    Msg::tr("The command has given no result on %1 orders in a row, so the runner ends.")
                        .arg(failuresInARow),
                    Msg::tr("Its output says why. Mend that, and send those orders back."));
        }
        DD_CHECK(m_orders.releaseAsked());
        DD_CHECK(obey());
        return summary;
    }

private:
    /// A gatekeeper obeys too, but can sign nothing to say so.
    Result<> obey()
    {
        const Control::State state = ownControl(m_session).state;
        DD_TRY(const bool wrote, m_session.isGated() ? false : confirmControl(m_session));
        if (wrote && state == Control::Stopped)
            (void)syncSession(m_session, {}, Pace::UnlessBackingOff);
        if (std::exchange(m_state, state) != state) {
            m_isIdle = false;
            m_shift.say(std::array{Msg::tr("Resumed by a person."), Msg::tr("Paused by a person."),
                                   Msg::tr("Stopped by a person.")}
                            .at(state));
        }
        return {};
    }

    Result<Turn> look()
    {
        DD_CHECK(obey());
        const bool takesOrders = !m_session.isGated() && m_session.role() != Role::Auditor;
        DD_TRY(const Turn turn, takesOrders ? m_orders.takeTurn() : takeArrivals(m_shift));
        if (!std::exchange(m_isIdle, turn == Turn::NoWork) && m_isIdle && m_state == Control::Running)
            m_shift.say(Msg::tr("Waiting for work as %1.").arg(qs(m_session.identity().actor.name)));
        return turn;
    }

    Session &m_session;
    const RunnerOptions &m_options;
    Shift m_shift;
    OrderWork m_orders;
    Control::State m_state = Control::Running;
    bool m_isIdle = false;
};

/// A sandbox may be thrown away with its runner, so what it wrote should not stay behind.
void publishTheRest(Session &session, const RunnerOptions &options)
{
    if (session.isGated() || !session.store().journal().refresh() ||
        session.store().journal().unpublished().empty())
        return;
    const QDeadlineTimer deadline(std::chrono::seconds(platform::isInterrupted() ? 10 : 120));
    session.setJob({.isCancelled = [deadline] { return deadline.hasExpired(); }, .isUnattended = true});
    if (const auto synced = syncSession(session); !synced)
        options.say(Msg::tr("Some writes are not published yet.") + u' ' +
                    (deadline.hasExpired() ? Msg::tr("The Git host did not answer in time.")
                                           : synced.error().text()));
}

} // namespace

Result<RunnerSummary> runRunner(SessionOptions sessionOptions, const RunnerOptions &options)
{
    DD_CHECK(requireProgram(options.command));
    platform::catchInterrupts();
    sessionOptions.isUnderRunner = sessionOptions.syncsInBackground = true;
    sessionOptions.runnersOrder.clear();
    sessionOptions.job = {.isCancelled = platform::isInterrupted, .isUnattended = true};
    DD_TRY(const auto session, Session::open(std::move(sessionOptions)));
    // A remote that is away will come back, but wrong credentials will not mend themselves.
    if (!session->isGated()) {
        if (const auto fetched = fetchFirst(*session);
            !fetched && fetched.error().kind() != Failure::Unreachable)
            return tl::unexpected(fetched.error());
    }
    DD_CHECK(requireOwnIdentity(*session));
    DD_TRY(const auto lock, lockIdentity(*session));
    if (session->isGated())
        noteGatekeeperConnected(*session);

    Result<RunnerSummary> summary = Runner(*session, options).run();
    publishTheRest(*session, options);
    return summary;
}

} // namespace dd
