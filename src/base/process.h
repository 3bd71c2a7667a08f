#pragma once

#include "base/job.h"

#include <QProcessEnvironment>
#include <QStringList>

#include <chrono>

/// Runs other programs with time limits, a memory cap and cancellation.
namespace dd {

/// A program to run without a shell or a terminal.
struct Command {
    QString program;
    QStringList arguments;
    /// The working directory.
    QString folder;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    QByteArray input;
    /// If set, standard output is appended to this file instead of being returned.
    QString outputFile;
    /// How long it may run in all.
    std::chrono::seconds deadline{600};
    /// How long it may go without writing anything.
    std::chrono::seconds patience{600};
    /// A cap on its heap in bytes, if not 0.
    std::uint64_t memory = 0;
};

/// How a command ended, and what it wrote to standard output (`output`) and standard error (`errors`).
struct Outcome {
    enum End : std::uint8_t { Exited, NotStarted, Crashed, TimedOut };
    End end = Exited;
    int status = 0;
    QByteArray output;
    QString errors;

    bool ok() const { return end == Exited && status == 0; }
};

/// Runs a command and blocks until it ends. It fails only when the job is cancelled: anything else is told by
/// the Outcome. The child and its own children are killed on a time-out or cancellation. When its standard
/// error shows a percentage, the last line is reported as the job's progress.
Result<Outcome> runCommand(const Command &command, const Job &job = {});

/// Runs one of Deaddrop's own programs from the folder of the running one. An empty `program` means
/// `deaddrop`. Unlike `runCommand`, it also fails if the program cannot be started.
Result<Outcome> runOwnProgram(Command command, const Job &job);

} // namespace dd
