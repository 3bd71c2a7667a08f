#pragma once

#include "base/job.h"
#include "git/mirror/heads.h"

#include <QStringList>

namespace dd {

struct WalkRequest {
    QString gitDir;
    QString indexFile;
    Heads heads;
    /// The branches as they were, to tell which were forced.
    Heads before;
    /// A tip that the repository keeps but whose commits are not listed.
    QString boardTip;
    /// False for a user's own repository, whose files are only read.
    bool isMirror = true;

    QJsonObject toJson() const;
    static WalkRequest fromJson(const QJsonObject &json);
};

struct WalkSummary {
    int commits = 0;
    /// How many generations lie above the deepest commit whose parent is missing; 0 if there is none.
    int generations = 0;
    /// The latest commit time, in seconds, among commits whose parent is missing.
    std::int64_t newestBoundary = 0;
    /// Branches that no longer reach their earlier tip.
    QStringList forced;
    /// Whether a branch has gained so many commits that its earlier tip may lie beyond the boundary.
    bool hasGap = false;
    /// The state branch that the default branch's `.epiq/project.json` names, if any.
    QString stateBranch;

    QJsonObject toJson() const;
    static WalkSummary fromJson(const QJsonObject &json);
};

/// Writes the commit index and, for a mirror, a `shallow` file that says exactly which parents it lacks.
/// Only for the helper process.
Result<WalkSummary> walkHistory(const WalkRequest &request, const Job &job);

} // namespace dd
