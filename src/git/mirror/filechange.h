#pragma once

#include "base/job.h"

#include <QJsonObject>
#include <QStringList>

#include <vector>

/// Computes the diffs of a linked repository's commits, for review.
namespace dd {

/// A range of old lines and the range of new lines that replaced it, with no context. Starts count from 0.
struct Hunk {
    int oldStart = 0, oldCount = 0, newStart = 0, newCount = 0;
};

/// What one commit, or several in a row, did to one file. Whoever pushed chose its paths, so they are only
/// text to show and must never be opened on this machine.
struct FileChange {
    enum Kind : std::uint8_t { Text, Binary, Huge, Submodule };

    /// `oldPath` is empty for an added file, and `newPath` for a deleted one.
    QString oldPath, newPath;
    QString oldId, newId;
    int oldMode = 0, newMode = 0;
    qint64 oldSize = 0, newSize = 0;
    /// The last of the commits that made this change.
    QString sha;
    Kind kind = Text;
    /// All lines of both versions, if the kind is `Text`. A line keeps its carriage return, but not its line
    /// feed.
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
    /// Whether some files were left out because there were too many.
    bool truncated = false;
};

/// How to list a file that several of the commits changed.
enum class Grouping : std::uint8_t {
    /// Consecutive changes to a file are joined, so that only the net effect shows.
    ByFile,
    /// Each commit's change is listed separately.
    ByCommit,
};

/// Returns what `commits`, given oldest first, changed. It runs the helper process, and blocks.
Result<FileChanges> readFileChanges(const QString &gitDir, const QStringList &commits, Grouping grouping,
                                    const Job &job);

/// The part of `readFileChanges` that runs inside the helper process.
Result<QJsonObject> compareCommits(const QJsonObject &request, const Job &job);

} // namespace dd
