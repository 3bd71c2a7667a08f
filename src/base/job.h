#pragma once

#include "base/result.h"

#include <functional>
#include <optional>

namespace dd {

inline constexpr const char *AskingVariable = "DEADDROP_ASKPASS";

/// How long work is cancelled and reports its progress. Both callbacks run on the working thread.
struct Job {
    std::function<bool()> isCancelled;
    std::function<void(const QString &step)> onProgress;

    /// How Git and SSH may ask the person who started the work for a password or a confirmation.
    struct Asking {
        QString program;
        /// For the program, in the variable `AskingVariable`.
        QString channel;
        /// Whether a question is waiting for its answer, during which silence is no fault.
        std::function<bool()> isOpen;
    };
    std::optional<Asking> asking;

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
