#pragma once

#include "base/job.h"
#include "git/mirror/historywalk.h"
#include "git/remote.h"

class QFile;

namespace dd {

/// The settings of a mirror: which repository to copy, which of its branches, and how far back.
struct MirrorWish {
    Remote source;
    bool allBranches = true;
    /// How many generations of each branch to fetch at least.
    int depth = 1;
    /// If set, the copy is deepened until it has every commit since this time, in seconds.
    std::optional<std::int64_t> since;
    /// The name of the repository's state branch, whose commits are never listed.
    QString stateBranch;
    /// Whether to keep the tip of that state branch, at `BoardRef`, so that its board can be read.
    bool withBoard = false;

    /// A summary of the settings, saved with the mirror so that a refresh can tell that they have changed.
    QString key() const;
};

inline constexpr const char *BoardRef = "refs/deaddrop/board";

/// A branch that was found to have moved to a commit which does not descend from its last.
struct ForcedPush {
    /// `time` is when that was noticed, in ISO 8601.
    QString branch, from, to, time;

    bool operator==(const ForcedPush &) const = default;
};

/// What is known about a mirror after its last refresh.
struct MirrorState {
    /// When a refresh last succeeded, in milliseconds; 0 for never.
    std::int64_t fetchedAt = 0;
    /// Why the last attempt failed, if it did.
    std::optional<Error> error;
    Heads heads;
    QString boardTip, wishKey;
    int depth = 0;
    std::uint64_t bytes = 0;
    WalkSummary history;
    /// The latest few, newest first.
    std::vector<ForcedPush> forced;
};

/// Deaddrop's private copy of a linked repository: a shallow bare clone with an index of its commits. It has
/// no work tree, hooks or settings from its source, and all of it can be fetched again. Any number of threads
/// and processes may use one, and their refreshes take turns.
class Mirror
{
public:
    Mirror(const QString &folder, const QString &id) : m_base(folder + u'/' + id) {}

    QString gitDir() const { return m_base + ".git"; }
    QString indexFile() const { return m_base + ".commits"; }
    /// The path of a JSON object that gives the `[added, removed]` line counts of the latest commits that
    /// name an issue.
    QString sizesFile() const { return m_base + ".sizes"; }
    MirrorState state() const;

    /// Fetches until the mirror meets `wish`, and `deepenBy` more generations if that is set. Blocks. A
    /// failure is saved in the state, and leaves the earlier copy usable.
    Result<> refresh(const MirrorWish &wish, std::int64_t now, const Job &job, int deepenBy = 0) const;
    /// Indexes a repository of the user's where it lies, if its branches have moved. Nothing is copied.
    Result<> indexInPlace(const QString &gitDir, const QString &stateBranch, const Job &job) const;
    /// Makes the next refresh start again from nothing.
    void markDamaged() const;
    Result<> remove(const Job &job) const;

private:
    class Refresher;

    Result<> save(const MirrorState &state) const;
    void measureCommits(const QString &gitDir, const Job &job) const;
    Result<> awaitTurn(QFile &lock, const Job &job) const;

    QString m_base;
};

} // namespace dd
