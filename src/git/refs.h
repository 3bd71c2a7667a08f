#pragma once

#include "base/result.h"

#include <string>

/// Reads and moves Git refs as plain files. libgit2 is not used, because it would first read the repository's
/// configuration, which a sandbox may have written.
namespace dd {

/// Whether a branch name is safe to pass to Git and to use in a path. It is stricter than Git: letters,
/// digits and `._-/` only.
bool isSafeBranchName(const QString &name);

/// Returns a ref's commit id, or an empty text if there is no such ref. `HEAD` is followed to its branch.
Result<std::string> readRef(const QString &gitDir, const QString &ref);
/// A quick check that `ref` is still at `tip`, which is safe outside the helper process. False means only
/// that it could not tell.
bool isPlainlyAt(const QString &gitDir, const QString &ref, const std::string &tip);

/// Moves a ref from `from` to `to` atomically, by Git's lock-file protocol. Fails with "push-refused" if the
/// ref is not at `from`.
Result<> moveRef(const QString &gitDir, const QString &ref, const std::string &from, const std::string &to);
/// Makes the "push-refused" error for a race that someone else won.
tl::unexpected<Error> refHasMoved();

/// Whether any worktree of the repository has this branch checked out.
bool isCheckedOut(const QString &gitDir, const QString &ref);

/// Fails if a path that we would read or write through is a link or a special file, or if the repository uses
/// a reftable or SHA-256 object names.
Result<> requirePlainLayout(const QString &gitDir, const QString &ref);

} // namespace dd
