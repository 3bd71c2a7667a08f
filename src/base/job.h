#pragma once

#include "base/result.h"

#include <functional>

namespace dd {

/// How long work is cancelled and reports its progress. Both callbacks run on the working thread.
struct Job {
    std::function<bool()> isCancelled;
    std::function<void(const QString &step)> onProgress;

    bool cancelled() const { return isCancelled && isCancelled(); }
    void report(const QString &step) const
    {
        if (onProgress)
            onProgress(step);
    }
    /// Fails if the job is cancelled.
    Result<> proceed() const;
    /// Waits, and fails as soon as the job is cancelled.
    Result<> pause(int milliseconds) const;
};

} // namespace dd
