#pragma once

#include "base/hashmap.h"
#include "git/libgit.h"

#include <vector>

namespace dd {

/// Reads and parses objects with no repository around them, so that no configuration, graft, attribute or
/// shallow file has a say. Only for the helper process.

using Oid = std::array<std::uint8_t, 20>;

struct OidHash {
    std::size_t operator()(const Oid &id) const { return SeededHash()(bytesOf(id)); }
};
using OidSet = tsl::robin_set<Oid, OidHash>;

/// All zeros unless `hex` is an object's name.
Oid parseOid(std::string_view hex);

struct RawObject {
    std::shared_ptr<git_odb_object> handle;
    std::string_view bytes;
};

/// Points into the object that it holds.
struct RawCommit {
    RawObject object;
    Oid tree{};
    std::vector<Oid> parents;
    std::string_view author, email, message;
    /// In seconds.
    std::int64_t authored = 0, committed = 0;
};

struct TreeEntry {
    std::string_view name;
    unsigned mode = 0;
    Oid id{};

    bool isTree() const { return (mode & 0170000) == 0040000; }
    bool isSubmodule() const { return (mode & 0170000) == 0160000; }
    bool isLink() const { return (mode & 0170000) == 0120000; }
};

Result<std::vector<TreeEntry>> parseTree(std::string_view bytes);

/// May be used from several threads at once.
class RawObjects
{
public:
    /// Whether each object must hash to its name, as it must before it is copied.
    enum class Check : std::uint8_t { Hashes, Nothing };

    static Result<RawObjects> open(const QString &gitDir, Check check);

    bool has(const Oid &id) const;
    Result<std::size_t> sizeOf(const Oid &id) const;
    /// Looks at the size first, so that an object that inflates hugely is refused before it is unpacked.
    Result<RawObject> read(const Oid &id, git_object_t type) const;
    Result<RawCommit> commit(const Oid &id) const;

private:
    std::shared_ptr<git_odb> m_odb;
};

} // namespace dd
