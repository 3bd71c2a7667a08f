#pragma once

#include "base/process.h"
#include "git/remote.h"

namespace dd {

/// Runs the installed `git` inside a bare repository that we created. The user's own settings for SSH,
/// credentials, proxies and certificates apply; hooks, signing and local transports do not.
class GitProgram
{
public:
    GitProgram(QString gitDir, Job job) : m_gitDir(std::move(gitDir)), m_job(std::move(job)) {}

    /// Fails only if Git is missing or the job is cancelled. Git gives up on anything that needs a block of
    /// memory larger than `largestBlock`, if that is set.
    Result<Outcome> run(const QStringList &arguments, const QByteArray &input = {},
                        std::uint64_t largestBlock = 0) const;
    /// Creates the repository if it is not there.
    Result<> ensureRepository() const;

    /// Git, started outside any repository and with nothing inherited that names one.
    static Command command(const QStringList &arguments);
    /// A value from the user's global configuration.
    static QString userSetting(const QString &key);

private:
    QString m_gitDir;
    Job m_job;
};

/// Tells apart the ways in which talking to a remote fails, from what Git said.
Error explainGitFailure(const Outcome &outcome, const Remote &remote);

/// A sentence for this system.
QString howToGetGit();

} // namespace dd
