#pragma once

#include "base/job.h"

#include <QJsonObject>
#include <QStringList>

#include <vector>

namespace dd {

/// Lines that were replaced, with no context. Starts count from 0.
struct Hunk {
    int oldStart = 0, oldCount = 0, newStart = 0, newCount = 0;
};

/// What a run of commits did to one file. Paths are text from a pusher, and never name a file here.
struct FileChange {
    enum Kind : std::uint8_t { Text, Binary, Huge, Submodule };

    /// Empty for an added file, and for a deleted one.
    QString oldPath, newPath;
    QString oldId, newId;
    int oldMode = 0, newMode = 0;
    qint64 oldSize = 0, newSize = 0;
    /// The last commit of the run.
    QString sha;
    Kind kind = Text;
    /// The whole of both versions, for a text. A line keeps its carriage return, and not its line feed.
    QStringList oldLines, newLines;
    bool oldLacksNewline = false, newLacksNewline = false;
    std::vector<Hunk> hunks;

    const QString &path() const { return newPath.isEmpty() ? oldPath : newPath; }
    /// "added", "deleted", "renamed" or "modified".
    const char *status() const;
    int added() const;
    int removed() const;
};

struct FileChanges {
    std::vector<FileChange> files;
    /// Some files are left out, for being too many.
    bool truncated = false;
};

enum class Grouping : std::uint8_t {
    /// Changes that follow on from each other are one, so that only the net effect shows.
    ByFile,
    ByCommit,
};

/// What `commits`, oldest first, changed. Runs the helper, and blocks.
Result<FileChanges> readFileChanges(const QString &gitDir, const QStringList &commits, Grouping grouping,
                                    const Job &job);

/// The helper's half of that.
Result<QJsonObject> compareCommits(const QJsonObject &request, const Job &job);

} // namespace dd
