#pragma once

#include "base/result.h"

#include <QJsonObject>

#include <map>

/// Lists the branches of a linked repository, which is not trusted.
namespace dd {

/// The branches of a repository. Whoever pushed chose their names, so a name is never used as a file name or
/// passed to a program.
struct Heads {
    /// Empty if HEAD names no branch.
    QString defaultBranch;
    /// Commit ids by branch name.
    std::map<QString, QString> tips;
    /// How many branches were left out, because their names are not allowed or there were too many.
    int skipped = 0;

    /// Adds a branch, or counts it in `skipped`.
    void add(const QString &name, const QString &id);
    QJsonObject toJson() const;
    static Heads fromJson(const QJsonObject &json);
    bool operator==(const Heads &) const = default;
};

/// Reads the branches from the output of `git ls-remote --symref`.
Result<Heads> parseAdvertisedHeads(const QByteArray &output);

/// Reads the branches from a Git directory's files. With `remoteToo`, origin's branches are included as
/// `origin/NAME`.
Result<Heads> readHeads(const QString &gitDir, bool remoteToo = false);

/// Finds the Git directory of a folder that a sandbox may write. Fails if a link, or a `.git` or `commondir`
/// file, leads out of the folder.
Result<QString> gitDirWithin(const QString &folder);

} // namespace dd
