#include "base/process.h"

#include "base/credentials.h"
#include "platform/programs.h"

#include <QDeadlineTimer>
#include <QProcess>

namespace dd {

Result<Outcome> runCommand(const Command &command, const Job &job)
{
    constexpr int PollMs = 50;
    constexpr qsizetype ErrorsKept = 16384;
    constexpr qsizetype MostOutput = qsizetype(512) << 20;
    QProcess process;
    platform::isolate(process, command.memory);
    process.setWorkingDirectory(command.folder);
    process.setProcessEnvironment(command.environment);
    // Truncating would make ext4 write the file out when it is closed, however soon it is to be deleted.
    if (!command.outputFile.isEmpty())
        process.setStandardOutputFile(command.outputFile, QIODevice::Append);
    platform::start(process, command.program, command.arguments);
    if (!process.waitForStarted())
        return Outcome{.end = Outcome::NotStarted, .errors = process.errorString()};
    process.write(command.input);
    process.closeWriteChannel();

    Outcome outcome;
    QByteArray errors;
    const QDeadlineTimer deadline(command.deadline);
    QDeadlineTimer silence(command.patience);
    for (bool running = true; running;) {
        running = !process.waitForFinished(PollMs) && process.state() != QProcess::NotRunning;
        const QByteArray said = process.readAllStandardError();
        const QByteArray output = process.readAllStandardOutput();
        outcome.output += output;
        errors = (errors + said).right(ErrorsKept);
        if (!said.isEmpty() || !output.isEmpty() || (job.asking && job.asking->isOpen()))
            silence.setRemainingTime(command.patience);
        if (running && said.contains('%'))
            job.report(withoutCredentials(
                QString::fromUtf8(said).replace(u'\r', u'\n').trimmed().section(u'\n', -1)));
        if (running && (job.cancelled() || deadline.hasExpired() || silence.hasExpired() ||
                        outcome.output.size() > MostOutput)) {
            platform::killTree(process);
            process.waitForFinished();
            DD_CHECK(job.proceed());
            outcome.end = Outcome::TimedOut;
            running = false;
        }
    }
    if (outcome.end == Outcome::Exited && process.exitStatus() == QProcess::CrashExit)
        outcome.end = Outcome::Crashed;
    outcome.status = process.exitCode();
    outcome.errors = QString::fromUtf8(errors);
    return outcome;
}

Result<Outcome> runOwnProgram(Command command, const Job &job)
{
    command.program =
        command.program.isEmpty() ? platform::ownProgram() : platform::ownProgram(command.program);
    DD_TRY(auto outcome, runCommand(command, job));
    if (outcome.end == Outcome::NotStarted)
        return fail(ErrorCode::NoHelper, Msg::tr("%1 could not be started.").arg(command.program),
                    Msg::tr("Install Deaddrop again."));
    return outcome;
}

} // namespace dd
