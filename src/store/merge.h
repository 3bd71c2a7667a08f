#pragma once

#include "store/manifest.h"
#include "store/store.h"

namespace dd {

/// Counts of changes, which leave out the seals that travel with them.
struct SyncReport {
    int received = 0;
    int published = 0;
    int restored = 0;
};

bool countsAsChange(std::string_view text, SourceKind kind);
/// False for junk, which anyone may clean off the branch.
bool isWorthKeeping(const Line &line);

/// Takes a branch's lines into the journal, and notes which of ours it has and which it has lost.
/// Returns false, having done nothing, if files were rewritten and it has to see them all: fetch with
/// nothing known, and call it again with an empty manifest.
Result<bool> mergeBranch(Store &store, const Branch &branch, Manifest &manifest, SyncReport &report,
                         std::int64_t now);

} // namespace dd
