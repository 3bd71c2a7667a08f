#pragma once

#include "base/job.h"
#include "git/mirror/historywalk.h"
#include "git/remote.h"

#include <QJsonArray>

class QFile;

namespace dd {

/// What a mirror should hold.
struct MirrorWish {
    Remote source;
    bool allBranches = true;
    /// So many generations of each branch.
    int depth = 1;
    /// If set, in seconds: as many more generations as it takes to have every commit since then.
    std::optional<std::int64_t> since;
    /// Its commits are never listed.
    QString stateBranch;
    /// Whether to keep the tip of its state branch, at `BoardRef`.
    bool withBoard = false;

    /// Differs whenever a mirror made for one wish might not meet the other.
    QString key() const;
};

inline constexpr const char *BoardRef = "refs/deaddrop/board";

/// What the last refresh left.
struct MirrorState {
    /// In milliseconds; 0 for never.
    std::int64_t fetchedAt = 0;
    /// Of the last attempt.
    std::optional<Error> error;
    Heads heads;
    QString boardTip, wishKey;
    int depth = 0;
    std::uint64_t bytes = 0;
    WalkSummary history;
    /// The latest forced pushes, as `{branch, from, to, time}`.
    QJsonArray forced;
};

/// A shallow bare clone that we made, with an index of its commits: no work tree, hooks or foreign settings.
/// All of it is a cache. Any number of threads and processes may use one; refreshes take turns.
class Mirror
{
public:
    Mirror(const QString &folder, const QString &id) : m_base(folder + u'/' + id) {}

    QString gitDir() const { return m_base + ".git"; }
    QString indexFile() const { return m_base + ".commits"; }
    /// A JSON object of `[added, removed]` by commit, for the latest commits that name an issue.
    QString sizesFile() const { return m_base + ".sizes"; }
    MirrorState state() const;

    /// Blocks. A failure is kept in the state, and leaves what was there usable.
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
