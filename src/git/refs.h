#pragma once

#include "base/result.h"

#include <string>

/// Refs as plain files, since libgit2 would first read the repository's configuration.
namespace dd {

/// Conservative: letters, digits and `._-/` only.
bool isSafeBranchName(const QString &name);

/// The commit id, or empty if there is no such ref. `HEAD` is followed to its branch.
Result<std::string> readRef(const QString &gitDir, const QString &ref);
/// A glance that is safe outside the helper process. False does not mean that the ref is elsewhere.
bool isPlainlyAt(const QString &gitDir, const QString &ref, const std::string &tip);

/// Compare-and-swap by Git's lock-file protocol. Fails with "push-refused" if the ref is not at `from`.
Result<> moveRef(const QString &gitDir, const QString &ref, const std::string &from, const std::string &to);
tl::unexpected<Error> refHasMoved();

bool isCheckedOut(const QString &gitDir, const QString &ref);

/// Fails if a path that we would read or write through is a link, or the layout is one we cannot read.
Result<> requirePlainLayout(const QString &gitDir, const QString &ref);

} // namespace dd
