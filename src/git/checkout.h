#pragma once

#include "base/result.h"
#include "git/remote.h"

namespace dd {

/// A repository of the user's, found by reading a few files. Nothing in it is ever run.
struct Checkout {
    /// The Git directory that all its worktrees share.
    QString gitDir;
    /// Empty for a bare repository.
    QString workTree;

    /// Looks in `path` and the folders above it.
    static Result<Checkout> locate(const QString &path);
    /// Makes a bare repository with no commits in a new or empty folder. `origin` may be empty. Needs no Git.
    static Result<> create(const QString &path, const QString &origin);

    /// Its `origin`, or the repository itself if it has none.
    Remote remote() const;
    Remote itself() const { return Remote::fromAddress(gitDir, {}); }
    /// A plain value of the repository's own configuration, or else of the user's.
    QString setting(const QString &key) const;
    /// Git's `user.name` here, or the login name.
    QString userName() const;
};

bool isGitDir(const QString &path);

} // namespace dd
