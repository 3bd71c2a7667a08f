#pragma once

#include "base/result.h"

#include <QStringList>

#include <vector>

namespace dd {

/// An issue as another tracker had it. Times are in milliseconds, or 0 if unknown.
struct ForeignIssue {
    struct Comment {
        QString author, body;
        std::int64_t time = 0;
    };

    /// What the tracker called it, if anything.
    QString key;
    /// The same for this issue in every export of that tracker.
    QString identity;
    QString title, body, author, status;
    bool closed = false;
    QStringList tags, assignees;
    std::vector<Comment> comments;
    std::int64_t created = 0, closedAt = 0;
};

struct ForeignLink {
    /// The ends are keys.
    QString from, kind, to;
};

struct ForeignTracker {
    /// "Beads", "GitHub" or "CSV".
    QString format;
    std::vector<ForeignIssue> issues;
    std::vector<ForeignLink> links;
    /// Records that were deleted there, or have no title.
    int skipped = 0;
    QStringList warnings;
};

/// Tells the encoding and the format from the bytes. Fails, naming the place, on anything that it cannot read
/// whole.
Result<ForeignTracker> readForeignTracker(const QByteArray &bytes);

/// For the readers of each format.
Result<ForeignTracker> readJsonTracker(const QString &text);
Result<ForeignTracker> readCsvTracker(const QString &text);
bool meansClosed(const QString &status);

} // namespace dd
