#pragma once

#include "base/result.h"
#include "log/line.h"

#include <string>

/// The guard: a pre-receive hook for the user's own Git server, which refuses pushes that would rewrite the
/// state branch. Unlike the rest of Deaddrop it runs `git` in a repository that we did not create, since it
/// is that server's own hook.
namespace dd {

/// Writes the `pre-receive` hook, and returns its path. Another tool's hook is never replaced. `root` is a
/// fingerprint for the hook to pass on, or empty.
Result<QString> installGuard(const QString &bareRepository, const QString &branch, const QString &program,
                             const QString &root);
/// Every record on a bare repository's branch, a line each. Empty if there is no such branch.
QByteArray recordsOnBranch(const QString &bareRepository, const QString &branch);

/// Says whether a push may lose a line. The second argument reads every record from before and after the
/// push.
using MayLose = std::function<bool(const Line &, const std::function<QByteArray()> &)>;

/// The check that the hook runs. It fails if a push deletes the branch, is forced, or loses a line or an
/// attachment. It needs the hook's folder and environment, and `updates` is the hook's standard input.
Result<> checkPush(const QString &updates, const QString &branch, const MayLose &mayLose);

} // namespace dd
