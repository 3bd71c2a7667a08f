#pragma once

#include "base/result.h"

#include <string>

/// A check for a Git server that the user runs. Unlike the rest of Deaddrop it runs `git` in a repository
/// that we did not create, since it is that server's own hook.
namespace dd {

/// Writes the `pre-receive` hook, and returns its path. Another tool's hook is never replaced.
Result<QString> installGuard(const QString &bareRepository, const QString &branch, const QString &program);

/// For that hook, in its folder and environment: fails if an update deletes the branch, is forced, or loses
/// a line or an attachment. `updates` is the hook's standard input.
Result<> checkPush(const QString &updates, const QString &branch);

} // namespace dd
