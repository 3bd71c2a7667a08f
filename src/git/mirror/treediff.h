#pragma once

#include "git/mirror/rawobjects.h"

/// Finds which files a commit changed, by comparing trees.
namespace dd {

/// One file that differs between two trees. A side that lacks it has mode 0.
struct TreeDelta {
    struct Side {
        std::string path;
        unsigned mode = 0;
        Oid id{};

        bool operator==(const Side &) const = default;
    };

    Side before, after;
};

/// The files that one commit changed.
struct CommitDeltas {
    std::vector<TreeDelta> files;
    /// Whether some were left out because there were too many.
    bool truncated = false;
};

/// Lists the files that a commit changed, detecting renames. For a merge it lists only the files that differ
/// from every parent, since those are the merge's own work. Use it only in the helper process.
Result<CommitDeltas> deltasOf(const RawObjects &objects, const RawCommit &commit);

inline constexpr std::size_t MostChangedFiles = 3000;

} // namespace dd
