#pragma once

#include "base/result.h"

#include <QJsonObject>

#include <map>

namespace dd {

/// The branches of a repository. Names are only ever text to us: none becomes a file's name or an argument.
struct Heads {
    /// Empty if HEAD names no branch.
    QString defaultBranch;
    /// Commit ids by branch name.
    std::map<QString, QString> tips;
    /// How many were left out for a name that Git forbids, or for being too many.
    int skipped = 0;

    void add(const QString &name, const QString &id);
    QJsonObject toJson() const;
    static Heads fromJson(const QJsonObject &json);
    bool operator==(const Heads &) const = default;
};

/// From the output of `git ls-remote --symref`.
Result<Heads> parseAdvertisedHeads(const QByteArray &output);

/// From a Git directory's files. With `remoteToo`, origin's branches are included as `origin/NAME`.
Result<Heads> readHeads(const QString &gitDir, bool remoteToo = false);

/// The Git directory of a folder that a sandbox may write. No pointer in it may lead out of the folder.
Result<QString> gitDirWithin(const QString &folder);

} // namespace dd
