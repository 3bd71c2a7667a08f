#pragma once

#include "git/mirror/rawobjects.h"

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

struct CommitDeltas {
    std::vector<TreeDelta> files;
    /// There were more than can be shown.
    bool truncated = false;
};

/// What a commit changed, with renames found. For a merge, only the files that differ from every parent,
/// which are what the merge itself brought. Only for the helper process.
Result<CommitDeltas> deltasOf(const RawObjects &objects, const RawCommit &commit);

inline constexpr std::size_t MostChangedFiles = 3000;

} // namespace dd
