#pragma once

#include "base/job.h"

#include <QProcessEnvironment>
#include <QStringList>

#include <chrono>

namespace dd {

/// A program to run without a shell or a terminal.
struct Command {
    QString program;
    QStringList arguments;
    QString folder;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    QByteArray input;
    /// If set, standard output is added to this file.
    QString outputFile;
    std::chrono::seconds deadline{600};
    /// How long it may go without writing anything.
    std::chrono::seconds patience{600};
    /// A cap on its heap in bytes, if not 0.
    std::uint64_t memory = 0;
};

struct Outcome {
    enum End : std::uint8_t { Exited, NotStarted, Crashed, TimedOut };
    End end = Exited;
    int status = 0;
    QByteArray output;
    QString errors;

    bool ok() const { return end == Exited && status == 0; }
};

/// Blocks until the command ends. Fails only when the job is cancelled. The child and its own children are
/// killed on a time-out or cancellation. The last line of its standard error is reported as progress.
Result<Outcome> runCommand(const Command &command, const Job &job = {});

/// Runs one of Deaddrop's own programs, which lie in one folder; by default `deaddrop`.
Result<Outcome> runOwnProgram(Command command, const Job &job);

} // namespace dd
