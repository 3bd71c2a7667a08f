#pragma once

#include "base/job.h"
#include "git/mirror/heads.h"

#include <QStringList>

/// Walks a linked repository's history to build its CommitIndex and to detect forced pushes.
namespace dd {

/// Says which repository and branches to walk, and where to write the index.
struct WalkRequest {
    QString gitDir;
    QString indexFile;
    Heads heads;
    /// The branches as of the last walk, to tell which have been force-pushed.
    Heads before;
    /// The tip of the repository's own state branch, if the mirror keeps it. Its commits are not indexed.
    QString boardTip;
    /// False for a user's own repository, whose files are only read.
    bool isMirror = true;

    QJsonObject toJson() const;
    static WalkRequest fromJson(const QJsonObject &json);
};

/// What a walk found. The "boundary" is the edge of a shallow copy: the commits that lack a parent.
struct WalkSummary {
    int commits = 0;
    /// The depth of the deepest boundary commit, where a tip is 1. It is 0 if the history is whole.
    int generations = 0;
    /// The latest commit time on the boundary, in seconds.
    std::int64_t newestBoundary = 0;
    /// The branches that were force-pushed, and so no longer reach their earlier tip.
    QStringList forced;
    /// Whether a branch has gained so many commits that its earlier tip may lie beyond the boundary.
    bool hasGap = false;
    /// The state branch that the default branch's `.epiq/project.json` names, if any.
    QString stateBranch;

    QJsonObject toJson() const;
    static WalkSummary fromJson(const QJsonObject &json);
};

/// Walks the branches and writes the commit index. For a mirror it also writes Git's `shallow` file, which
/// lists the boundary commits. Use it only in the helper process.
Result<WalkSummary> walkHistory(const WalkRequest &request, const Job &job);

} // namespace dd
