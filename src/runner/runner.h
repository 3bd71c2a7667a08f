#pragma once

#include "base/result.h"
#include "platform/native.h"
#include "service/session/session.h"

#include <chrono>

namespace dd {

/// The runner: it waits for work, and starts a command for it. docs/runner.md describes what it does.
struct RunnerOptions {
    /// The program and its arguments. They come from the runner's own command line, and never from the log.
    QStringList command;
    /// Whether to end after one order, or one batch of arrivals.
    bool once = false;
    /// For all the starts of the command on one order together. 0 for none.
    std::chrono::milliseconds timeLimit{};
    /// Whether to pass on what a client's JSON events say, in place of the events.
    bool isPlain = false;

    /// Takes the runner's own messages, and the lines that the command prints. Neither may wait for a reader.
    std::function<void(const QString &)> say;
    std::function<void(const QString &, platform::Stream)> print;
};

struct RunnerSummary {
    /// How many orders or batches it took, and how many of those ended as failed for want of a result.
    int taken = 0, failed = 0;
};

/// Blocks until it is done or interrupted. It then ends the command, releases the order, and publishes.
Result<RunnerSummary> runRunner(SessionOptions session, const RunnerOptions &options);

} // namespace dd
