#include "runner/shift.h"

#include "base/text.h"
#include "platform/programs.h"
#include "runner/clientoutput.h"
#include "service/approvals/exchange.h"
#include "service/session/home.h"

#include <QDir>
#include <QElapsedTimer>
#include <QThread>

namespace dd {

using namespace std::chrono_literals;

namespace {

constexpr int TickMs = 100;

Pace paceOf(const Session &session)
{
    return session.isGated() ? Pace::Steady : Pace::Sparing;
}

} // namespace

Shift::Shift(Session &session, const RunnerOptions &options)
    : m_session(session), m_options(options),
      m_timer(session.store().folder(), session.checkout(), paceOf(session), paceOf(session))
{
    if (session.isGated())
        m_courier.emplace(session.store().folder(), session.checkout());
}

void Shift::sayOnce(const Error &problem)
{
    // What a Git host says is text that nobody has approved.
    if (std::exchange(m_lastProblem, problem.code) != problem.code)
        say(m_session.isGated() ? Msg::tr("Syncing fails: %1.").arg(nameOf(problem.code)) : problem.text());
}

void Shift::sortMail()
{
    m_nextSorting.setRemainingTime(250ms);
    const std::vector<Error> problems = sortApprovalsMail(m_session).problems;
    if (std::exchange(m_approvalsFailed, !problems.empty()) != m_approvalsFailed)
        say(problems.empty() ? Msg::tr("The approvals remote works again.")
                             : Msg::tr("The approvals remote has a problem: %1. “deaddrop status” says more.")
                                   .arg(nameOf(problems.front().code)));
}

Result<bool> Shift::catchUp()
{
    const std::optional<Error> failure = m_timer.failure();
    if (failure)
        sayOnce(*failure);
    if (std::exchange(m_syncFailed, failure.has_value()) && !failure) {
        m_lastProblem.reset();
        say(Msg::tr("Syncing works again."));
    }
    Journal &journal = m_session.store().journal();
    DD_CHECK(journal.refresh());
    if (m_courier && m_nextSorting.hasExpired())
        sortMail();
    if (std::exchange(m_examined, journal.size()) == journal.size() && !m_nextLook.hasExpired())
        return false;
    m_nextLook.setRemainingTime(5s);
    DD_CHECK(m_session.refresh());
    if (const Member *self = m_session.projection().roster().find(m_session.identity().key);
        self && self->revoked)
        return revokedKey();
    return true;
}

Result<bool> Shift::tick()
{
    QThread::msleep(TickMs);
    return catchUp();
}

bool Shift::mustStop() const
{
    return platform::isInterrupted() || ownControl(m_session).state == Control::Stopped;
}

Result<bool> Shift::backOff(qint64 starts, const std::function<Result<bool>()> &goesOn)
{
    const auto pause = 2s * starts * starts;
    say(Msg::tr("Starting it again in %1 s.").arg(pause.count()));
    for (const QDeadlineTimer until(pause); !until.hasExpired();) {
        DD_TRY(const bool hasNews, tick());
        if (const Result<bool> wanted = hasNews || platform::isInterrupted() ? goesOn() : true;
            wanted != true)
            return wanted;
    }
    return true;
}

QDeadlineTimer Shift::newDeadline() const
{
    return m_options.timeLimit > 0ms ? QDeadlineTimer(m_options.timeLimit)
                                     : QDeadlineTimer(QDeadlineTimer::Forever);
}

QProcessEnvironment Shift::environmentFor(const QString &order) const
{
    const SessionOptions &own = m_session.options();
    auto environment = QProcessEnvironment::systemEnvironment();
    for (const char *name : {"DEADDROP_TICKET", "DEADDROP_ISSUE"})
        environment.remove(name);
    if (!order.isEmpty())
        environment.insert("DEADDROP_ISSUE", order);
    environment.insert("DEADDROP_AS", own.as.isEmpty() ? qs(m_session.identity().actor.name) : own.as);
    environment.insert("DEADDROP_PROJECT", QFileInfo(own.path).absoluteFilePath());
    environment.insert("DEADDROP_HOME", Home(own.home).path());
    environment.insert("DEADDROP_RUNNER", "1");
    if (platform::locateProgram("deaddrop").isEmpty())
        environment.insert("PATH", environment.value("PATH") + QDir::listSeparator() +
                                       QDir::toNativeSeparators(QCoreApplication::applicationDirPath()));
    return environment;
}

void Shift::passOn(QByteArray &unprinted, platform::Stream stream, bool isLast, Usage &usage) const
{
    constexpr qsizetype LongestOutputLine = 8 << 20;
    const qsizetype whole =
        isLast || unprinted.size() > LongestOutputLine ? unprinted.size() : unprinted.lastIndexOf('\n') + 1;
    QByteArray shown;
    for (qsizetype start = 0, end = 0; start < whole; start = end) {
        const bool mayBeEvent = stream == platform::Stream::Output && unprinted.at(start) == '{';
        // Other lines go in bulk, since there may be millions.
        const qsizetype found = unprinted.indexOf(mayBeEvent ? "\n" : "\n{", start);
        end = found < 0 ? whole : found + 1;
        const QByteArray lines = unprinted.sliced(start, end - start);
        const auto event = mayBeEvent ? ClientEvent::read(lines) : std::nullopt;
        if (event)
            usage += event->usage;
        if (!event || !m_options.isPlain)
            shown += lines;
        else if (!event->words.isEmpty())
            shown += event->words.join(u'\n').toUtf8() + '\n';
    }
    unprinted.remove(0, whole);
    if (!shown.isEmpty())
        m_options.print(QString::fromUtf8(shown), stream);
}

Result<Shift::Run> Shift::runCommand(const QString &input, const QString &order, QDeadlineTimer deadline,
                                     const std::function<Result<bool>()> &goesOn)
{
    // Taking the order, or its brief again, may have brought a stop.
    DD_TRY(const bool mayStart, goesOn());
    if (!mayStart)
        return Run{.end = Run::CalledOff};
    QElapsedTimer timer;
    timer.start();
    QProcess process;
    process.setProcessEnvironment(environmentFor(order));
    platform::startKept(process, m_options.command.first(), m_options.command.mid(1));
    if (!process.waitForStarted())
        return fail(ErrorCode::NoProgram,
                    Msg::tr("The command could not be started: %1.").arg(process.errorString()));
    process.write(input.toUtf8());
    process.closeWriteChannel();

    Run run{.usage = {.starts = 1}};
    Result<bool> wanted = true;
    QByteArray output, errors;
    QDeadlineTimer nextCheck(TickMs);
    for (bool isLast = false; !isLast;) {
        // It returns with each pipeful, so a flood is never read faster than it is handled.
        if (!process.waitForReadyRead(TickMs))
            process.waitForFinished(10);
        isLast = process.state() == QProcess::NotRunning;
        passOn(output += process.readAllStandardOutput(), platform::Stream::Output, isLast, run.usage);
        passOn(errors += process.readAllStandardError(), platform::Stream::Errors, isLast, run.usage);
        if (isLast || run.end != Run::Exited || !nextCheck.hasExpired())
            continue;
        nextCheck.setRemainingTime(TickMs);
        wanted = catchUp().and_then(
            [&](bool hasNews) { return hasNews || platform::isInterrupted() ? goesOn() : true; });
        if (wanted != true || deadline.hasExpired()) {
            run.end = wanted == true ? Run::OutOfTime : Run::CalledOff;
            platform::endKept(process);
        }
    }
    run.status = process.exitStatus() == QProcess::NormalExit ? process.exitCode() : 1;
    run.usage.seconds = (timer.elapsed() + 999) / 1000;
    DD_CHECK(wanted);
    DD_CHECK(m_session.refresh());
    return run;
}

tl::unexpected<Error> revokedKey()
{
    return fail(ErrorCode::NotAllowed, Msg::tr("This identity's key has been revoked, so the runner ends."),
                Msg::tr("Ask an owner for a new ticket."));
}

} // namespace dd
