#pragma once

#include "store/linejudge.h"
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

/// What a merge is told from outside the store.
struct MergeContext {
    std::int64_t now = 0;
    /// Whether this machine has confirmed the project's root.
    bool isPinned = false;
    /// Called only if lines have vanished, since it reads the whole log. Without it, `isWellFormed` decides.
    std::function<std::unique_ptr<LineJudge>(const Store &)> judge;
    /// When the fetch before this one began, or 0. What is new now was pushed later than that.
    std::int64_t lastHeard = 0;
};

/// Whether a line counts in a SyncReport. Events and records do, except seals, which only accompany events.
bool countsAsChange(std::string_view text, SourceKind kind);
/// False for a corrupt line, which anyone may clean off the branch.
bool isWellFormed(const Line &line);

/// Takes a branch's new lines into the journal, notes which of our lines the branch has gained or lost, and
/// updates `manifest`. If a file was rewritten, it has to see every file, so it does nothing and returns
/// false. The caller must then fetch everything, and call it again with an empty manifest.
Result<bool> mergeBranch(Store &store, const Branch &branch, Manifest &manifest, SyncReport &report,
                         const MergeContext &context);

} // namespace dd
