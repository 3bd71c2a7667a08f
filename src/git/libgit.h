#pragma once

#include "base/result.h"

#include <git2.h>
#include <memory>

namespace dd {

// Private to this layer, which alone links libgit2.

template <class T>
using Handle = std::unique_ptr<T, void (*)(T *)>;

Result<> checkGit(int status);

/// Calls a libgit2 function that returns a handle through its first argument.
template <class T, class Make, class... Arguments>
Result<Handle<T>> own(void (*release)(T *), Make make, Arguments... arguments)
{
    T *raw = nullptr;
    DD_CHECK(checkGit(make(&raw, arguments...)));
    return Handle<T>(raw, release);
}

/// All zeros unless `hex` is an object's name.
git_oid oidOf(std::string_view hex);
std::string hexOf(const git_oid *id);

/// The loose and packed objects of a repository, and not its alternates.
Result<std::shared_ptr<git_odb>> openObjectDatabase(const QString &gitDir);

tl::unexpected<Error> notPlainFile(const QString &path);

} // namespace dd
