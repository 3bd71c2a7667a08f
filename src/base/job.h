#pragma once

#include "base/result.h"

#include <QStringList>

#include <functional>
#include <optional>

namespace dd {

/// The environment variable that passes `Job::Asking::channel` to the program that prompts.
inline constexpr const char *AskingVariable = "DEADDROP_ASKPASS";

/// Lets a caller cancel long-running work and follow its progress. Both callbacks are optional, and run on
/// the working thread.
struct Job {
    std::function<bool()> isCancelled;
    std::function<void(const QString &step)> onProgress;

    /// Lets Git and SSH ask the person who started the work for a password or a confirmation.
    struct Asking {
        /// The program that Git and SSH run in order to ask (their "askpass").
        QString program;
        /// Tells that program where to send the question. It is passed in the variable `AskingVariable`.
        QString channel;
        /// Whether a question is waiting for its answer. While one is, a silent process is not timed out.
        std::function<bool()> isOpen;
        /// Whether there is anybody to ask, or any earlier answer to repeat.
        std::function<bool()> canAnswer;
        /// Whether the person has closed a question without answering it.
        std::function<bool()> wasDeclined;
        /// Told when a server has refused the answers.
        std::function<void()> onRefused;
    };
    std::optional<Asking> asking;
    /// Whether nobody has asked for this work, so that no credential helper may open a window.
    bool isUnattended = false;
    /// Whether it is a timer's look, which usually finds nothing. A remote is then asked for its tip before
    /// it is fetched.
    bool expectsNoNews = false;
    /// More files of the user's own Git configuration to apply.
    QStringList gitIncludes;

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
