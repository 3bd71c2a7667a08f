#pragma once

#include "base/result.h"
#include "git/remote.h"

namespace dd {

/// The user's own clone of a repository, bare or not. It is found and inspected by reading a few files. Git
/// is never run in it, since a sandbox may have written its configuration and hooks.
struct Checkout {
    /// The Git directory that all its worktrees share.
    QString gitDir;
    /// Empty for a bare repository.
    QString workTree;

    /// Finds the repository that contains `path`, looking there and in the folders above.
    static Result<Checkout> locate(const QString &path);
    /// Makes a repository with no commits in a new or empty folder, bare unless that is called `.git`.
    /// `origin` may be empty. Needs no Git.
    static Result<> create(const QString &path, const QString &origin);

    /// The lines of a configuration file that make an address `origin`.
    static QByteArray originSection(const QString &url);

    /// The remote to sync with: `origin`, or else the only one, or else `remote.pushDefault`. Empty if there
    /// is none, and a failure if there are several to choose from.
    Result<QString> remoteName() const;
    /// Where to sync: that remote, or the repository itself if there is none or it is a bundle.
    Remote remote() const;
    Remote itself() const { return Remote::fromAddress(gitDir, {}); }
    /// Reads a key from the repository's own configuration, or else from the user's global one.
    QString setting(const QString &key) const;
    /// Git's `user.name` here, or the login name.
    QString userName() const;
};

/// Whether a folder has the `HEAD`, `objects` and `refs` of a Git directory.
bool isGitDir(const QString &path);

} // namespace dd
