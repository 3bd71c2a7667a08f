#pragma once

#include "base/result.h"

#include <git2.h>
#include <memory>

/// Thin wrappers that give libgit2's calls Results and owning pointers.
namespace dd {

// Private to this layer, which alone links libgit2.

/// An owning pointer to a libgit2 object.
template <class T>
using Handle = std::unique_ptr<T, void (*)(T *)>;

/// Turns a libgit2 return code into a Result, with libgit2's message if it is an error.
Result<> checkGit(int status);

/// Calls `make`, a libgit2 function that returns an object through its first argument, and wraps that object
/// in a Handle that frees it with `release`.
template <class T, class Make, class... Arguments>
Result<Handle<T>> own(void (*release)(T *), Make make, Arguments... arguments)
{
    T *raw = nullptr;
    DD_CHECK(checkGit(make(&raw, arguments...)));
    return Handle<T>(raw, release);
}

/// Parses an object id. The result is all zeros if `hex` is not one.
git_oid oidOf(std::string_view hex);
std::string hexOf(const git_oid *id);

/// Opens a repository's loose and packed objects, without following its alternates.
Result<std::shared_ptr<git_odb>> openObjectDatabase(const QString &gitDir);

tl::unexpected<Error> malformedObject();
/// Makes the error for a path that is a link or a special file, which Deaddrop refuses to follow.
tl::unexpected<Error> notPlainFile(const QString &path);

} // namespace dd
