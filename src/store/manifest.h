#pragma once

#include "base/digest.h"
#include "git/branch.h"

namespace dd {

class Store;

/// What the branch held at the last merge, so that the next reads only what has changed.
/// A cache: without it, the next merge compares everything.
struct Manifest {
    struct File {
        std::string id;
        std::uint64_t size = 0;
        bool usable = true;
        /// How many lines were accepted, and the hash of their hashes.
        std::uint64_t lines = 0;
        Digest summary{};
    };

    /// False until a merge has filled it in.
    bool valid = false;
    std::string tip;
    std::string projectId;
    std::map<std::string, File> files;
    /// The journal's damage when it was last compared in full with the branch.
    int damage = 0;

    /// Not valid if the cache is missing or damaged, or belongs to another remote or state of the journal.
    static Manifest load(const Store &store);
    /// As `load`, without the files, which a sync that finds nothing new does not need.
    static Manifest loadTip(const Store &store);
    void save(const Store &store) const;
    KnownBranch known() const;
};

} // namespace dd
