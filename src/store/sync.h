#pragma once

#include "base/job.h"
#include "store/batch.h"
#include "store/merge.h"
#include "store/traffic.h"

/// Syncs a store with its remote.
namespace dd {

struct SyncOptions {
    Job job;
    std::int64_t now = 0;
    /// Called after each fetch, to add lines that are valid only on the tip just fetched, such as a confirmed
    /// claim. They are pushed without being journalled first, so they reach the journal only if the push
    /// succeeds.
    std::function<Result<>(Batch &)> onFetchedTip;
    /// Whether `onFetchedTip` adds only such lines, and has no other effect. Straight after another sync, the
    /// tip is then taken to be the same, and is fetched only if the push shows otherwise.
    bool mayPushFirst = false;
    /// Whether to stop after merging, and publish nothing.
    bool onlyFetches = false;
    /// As in a MergeContext.
    bool isPinned = false;
    decltype(MergeContext::judge) judge;
    /// If no sync is due at this pace, nothing is sent, and the outcome is the last one's failure or an empty
    /// report.
    Pace pace = Pace::AtOnce;
};

/// Fetches, merges, and publishes what the remote lacks, retrying if someone else pushes first. Blocks. A
/// failure loses nothing: the next sync publishes what this one did not. Syncs of one store take turns.
Result<SyncReport> syncStore(Store &store, const SyncOptions &options);

/// Fills a new store from a branch that was read in full, and does nothing if the store has merged before.
/// `fromRemote` is false if the branch came from a local copy.
Result<> seedStore(Store &store, const Branch &branch, bool fromRemote, const SyncOptions &options);

/// Holds back a store's syncs, in every process, for as long as it lives.
class SyncPause
{
public:
    /// Waits for any sync that is running.
    static Result<SyncPause> begin(const Store &store, const Job &job);

    /// Whether a push has begun since the last fetch, so that lines which seem unpublished may not be.
    bool isPushInDoubt() const { return m_turn->size() > 0; }

private:
    std::unique_ptr<QFile> m_turn;
};

} // namespace dd
