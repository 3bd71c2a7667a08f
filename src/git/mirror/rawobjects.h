#pragma once

#include "base/hashmap.h"
#include "git/libgit.h"
#include "git/packfile.h"

#include <vector>

/// Reads and parses Git objects without opening their repository, so that no configuration, graft, attribute
/// or shallow file affects the result. Use it only in the helper process.
namespace dd {

struct OidHash {
    std::size_t operator()(const Oid &id) const { return SeededHash()(bytesOf(id)); }
};
using OidSet = tsl::robin_set<Oid, OidHash>;

/// Parses an object id. The result is all zeros if `hex` is not one.
Oid parseOid(std::string_view hex);

/// An object's inflated bytes, with the handle that keeps them alive.
struct RawObject {
    std::shared_ptr<git_odb_object> handle;
    std::string_view bytes;
};

/// A parsed commit. Its texts point into `object`.
struct RawCommit {
    RawObject object;
    Oid tree{};
    std::vector<Oid> parents;
    std::string_view author, email, message;
    /// In seconds.
    std::int64_t authored = 0, committed = 0;
};

/// One file, folder, link or submodule in a tree. `name` points into the tree's bytes.
struct TreeEntry {
    std::string_view name;
    unsigned mode = 0;
    Oid id{};

    bool isTree() const { return (mode & 0170000) == 0040000; }
    bool isSubmodule() const { return (mode & 0170000) == 0160000; }
    bool isLink() const { return (mode & 0170000) == 0120000; }
};

Result<std::vector<TreeEntry>> parseTree(std::string_view bytes);

/// A read-only view of a repository's objects. Several threads may use it at once.
class RawObjects
{
public:
    /// Whether each object must hash to its name, as it must before it is copied.
    enum class Check : std::uint8_t { Hashes, Nothing };

    static Result<RawObjects> open(const QString &gitDir, Check check);

    bool has(const Oid &id) const;
    Result<std::size_t> sizeOf(const Oid &id) const;
    /// Reads an object of the given type. It checks the size first, so that one which would inflate hugely is
    /// refused before it is unpacked.
    Result<RawObject> read(const Oid &id, git_object_t type) const;
    Result<RawCommit> commit(const Oid &id) const;

private:
    std::shared_ptr<git_odb> m_odb;
};

} // namespace dd
