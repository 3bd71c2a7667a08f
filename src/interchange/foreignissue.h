#pragma once

#include "base/result.h"

#include <QStringList>

#include <vector>

/// Reads the exports of other issue trackers into one common form, for importing.
namespace dd {

/// An issue as another tracker had it. Times are in milliseconds, or 0 if unknown.
struct ForeignIssue {
    struct Comment {
        QString author, body;
        std::int64_t time = 0;
    };

    /// The issue's number or key in that tracker, if it has one.
    QString key;
    /// A text that is the same for this issue in every export, so that a second import can skip it.
    QString identity;
    QString title, body, author, status;
    bool closed = false;
    QStringList tags, assignees;
    std::vector<Comment> comments;
    std::int64_t created = 0, closedAt = 0;
};

/// A link between two imported issues.
struct ForeignLink {
    /// `from` and `to` are values of `ForeignIssue::key`.
    QString from, kind, to;
};

/// All that was read from one exported file.
struct ForeignTracker {
    /// "Beads", "GitHub" or "CSV".
    QString format;
    std::vector<ForeignIssue> issues;
    std::vector<ForeignLink> links;
    /// How many records were left out because they were deleted in that tracker or have no title.
    int skipped = 0;
    QStringList warnings;
};

/// Reads an exported file, detecting its encoding and format. If any part cannot be read, it fails and says
/// where.
Result<ForeignTracker> readForeignTracker(const QByteArray &bytes);

/// The readers of each format, between which `readForeignTracker` chooses. The JSON one takes Beads' and
/// GitHub's exports.
Result<ForeignTracker> readJsonTracker(const QString &text);
Result<ForeignTracker> readCsvTracker(const QString &text);
/// Whether another tracker's status, such as "Resolved", means that the issue is closed.
bool meansClosed(const QString &status);

} // namespace dd
