#pragma once

#include "interchange/columns.h"

#include <QStringList>

#include <set>
#include <vector>

/// The exports of issue trackers in one common form, for importing.
namespace dd {

/// How far along an issue is.
enum class Standing : std::uint8_t { Open, Underway, Postponed, Finished };

/// An issue as a tracker had it. Times are in milliseconds, or 0 if unknown.
struct ForeignIssue {
    struct Comment {
        QString author, body;
        std::int64_t time = 0;
    };
    struct Attachment {
        QString name, author;
        QByteArray bytes;
    };
    struct Link {
        /// One of our kinds.
        QString kind;
        /// Whether it leads from this issue to the other.
        bool isOutward = true;
        /// The other's key, serial number, address or title.
        QString other;

        bool operator==(const Link &) const = default;
    };

    /// What people call it there, such as WEB-1.
    QString key;
    /// A number that stays when its key changes, an id that no other tracker's issue has, and its address.
    QString serial, uid, url;
    /// Its id, if it is from a Deaddrop project.
    QString ownId;
    /// The text from which its id here is made.
    QString identity;
    /// What links within its file call a row of an outline.
    QString row;
    QString title, body, author, status;
    Standing standing = Standing::Open;
    QStringList tags, assignees;
    /// In our stored forms, or empty.
    QString priority, due, estimate;
    QString goal;
    /// Set if the file says exactly where it is. For a closed issue, that is where it was before.
    QString board, lane, laneId;
    std::vector<Comment> comments;
    std::vector<Attachment> attachments;
    std::vector<Link> links;
    /// `moved` is when it came to stand as it does.
    std::int64_t created = 0, closedAt = 0, moved = 0;
};

/// A board, a lane or a goal of a Deaddrop project.
struct ForeignPlace {
    QString id, title, description;
    /// A goal's date, a lane's rules, a board's lanes.
    QString target;
    QStringList rules;
    std::vector<ForeignPlace> lanes;
};

/// One of a file's statuses, and what it was taken to mean.
struct ForeignStatus {
    QString name;
    /// What most of its issues are, since dates decide too.
    Standing standing = Standing::Open;
    int count = 0;

    bool operator==(const ForeignStatus &) const = default;
};

/// A column that has something in it, and what was made of it.
struct ForeignColumn {
    QString heading, example;
    Use use = Use::Line;

    bool operator==(const ForeignColumn &) const = default;
};

/// All that was read from one exported file.
struct ForeignTracker {
    /// "Beads", "GitHub", "Deaddrop" or "CSV"; and for CSV "Jira" or "Linear", if it is theirs.
    QString format, maker;
    std::vector<ForeignIssue> issues;
    std::vector<ForeignPlace> boards, goals;
    QStringList tags;
    /// What the file has a place for, even if that is empty. An update leaves all else alone.
    std::set<Use> covers;
    std::vector<ForeignColumn> columns;
    std::vector<ForeignStatus> statuses;
    /// How many records were left out, as deleted there, as pull requests or as having no title.
    int skipped = 0;
    QStringList warnings;
};

} // namespace dd
