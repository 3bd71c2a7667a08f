#pragma once

#include "base/digest.h"
#include "git/branch.h"

namespace dd {

class Store;

/// A cache of what the branch held at the last merge, so that the next merge reads only what has changed.
/// Without it, the next merge compares every line.
struct Manifest {
    /// What was seen of one file. `id` is its Git object id.
    struct File {
        std::string id;
        std::uint64_t size = 0;
        bool usable = true;
        /// How many lines were accepted, and the hash of their hashes. Together they show whether the file
        /// has only grown since.
        std::uint64_t lines = 0;
        Digest summary{};
    };

    /// False until a merge has filled it in.
    bool valid = false;
    std::string tip;
    std::string projectId;
    std::map<std::string, File> files;
    /// The value of Journal::damage when the journal was last compared in full with the branch.
    int damage = 0;

    /// Reads the cache. The result is not `valid` if the cache is missing or damaged, or belongs to another
    /// remote or state of the journal.
    static Manifest load(const Store &store);
    /// As `load`, without the files, which a sync that finds nothing new does not need.
    static Manifest loadTip(const Store &store);
    void save(const Store &store) const;
    /// The tip and the usable files' ids, which a fetch need not read again.
    KnownBranch known() const;
};

} // namespace dd
