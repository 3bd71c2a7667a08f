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

    /// Runs one Git command and blocks. It fails only if Git is missing or the job is cancelled, so check the
    /// Outcome. If `largestBlock` is set, Git gives up on anything that needs a larger block of memory.
    Result<Outcome> run(const QStringList &arguments, const QByteArray &input = {},
                        std::uint64_t largestBlock = 0) const;
    /// Creates the repository if it is not there.
    Result<> ensureRepository() const;

    /// Makes a command that starts Git outside any repository, without the environment variables that could
    /// point it at one.
    static Command command(const QStringList &arguments);
    /// A value from the user's global configuration.
    static QString userSetting(const QString &key);
    /// The files of the user's global configuration that apply only in one of their clones, by
    /// `includeIf "gitdir:…"`. We run Git elsewhere, so a Job has to name them.
    static QStringList conditionalIncludes(const QString &cloneGitDir, const QString &scratchFolder);

private:
    QString m_gitDir;
    Job m_job;
};

/// Turns a failed fetch or push into an Error that names the cause, such as credentials or a proxy, going by
/// what Git printed.
Error explainGitFailure(const Outcome &outcome, const Remote &remote);

/// Where to look for Git on Windows ("winnt") or macOS. A desktop's launcher has a shorter PATH than a shell.
QStringList foldersOfGit(const QString &kernel, QStringList path);
/// A sentence that tells the user how to install Git on this operating system.
QString howToGetGit();

} // namespace dd
