#pragma once

#include "base/job.h"
#include "store/batch.h"
#include "store/merge.h"

namespace dd {

struct SyncOptions {
    Job job;
    std::int64_t now = 0;
    /// Called after each fetch, to add lines that may only land on that very tip. They reach the journal
    /// by way of the branch, so only if the push succeeds.
    std::function<Result<>(Batch &)> onFetchedTip;
};

/// Fetches, merges, and publishes what the remote lacks, retrying lost races. Blocks. A failure loses
/// nothing: whatever was not published stays owed. Syncs of one store take turns.
Result<SyncReport> syncStore(Store &store, const SyncOptions &options);

/// Merges a branch that was read in full, as on first use. `fromRemote` is false for a local copy.
Result<> seedStore(Store &store, const Branch &branch, bool fromRemote, const SyncOptions &options);

} // namespace dd
