#pragma once

#include "store/manifest.h"
#include "store/store.h"

/// Merges the lines of a fetched branch into the journal, and raises an alarm if the branch has lost any.
namespace dd {

/// How many changes a sync received, published, and put back after the remote had lost them.
struct SyncReport {
    int received = 0;
    int published = 0;
    int restored = 0;
};

/// Whether a line counts in a SyncReport. Events and records do, except seals, which only accompany events.
bool countsAsChange(std::string_view text, SourceKind kind);
/// Whether a line must be put back if it vanishes from the branch. Corrupt lines need not, so anyone may
/// clean them off.
bool isWorthKeeping(const Line &line);

/// Takes a branch's new lines into the journal, notes which of our lines the branch has gained or lost, and
/// updates `manifest`. If a file was rewritten, it has to see every file, so it does nothing and returns
/// false. The caller must then fetch everything, and call it again with an empty manifest.
Result<bool> mergeBranch(Store &store, const Branch &branch, Manifest &manifest, SyncReport &report,
                         std::int64_t now);

} // namespace dd
