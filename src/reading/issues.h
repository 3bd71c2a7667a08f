#pragma once

#include "intent/intent.h"
#include "reading/subissues.h"

#include <QStringList>

namespace dd {

/// An issue as plain values, in four sizes. Times are milliseconds since 1970.

/// What every description of an issue has.
struct IssueSummary {
    QString id, ref, title, board, lane;
    /// Empty if it is in none.
    QString goal;
    QStringList tags, assignees;
    Trust trust = Trust::Unverified;
    bool closed = false;
    /// Each is empty, or 0, if it is not set. The date is in the form 2027-02-01.
    QString priority, due;
    double estimate = 0;
    bool isOrder = false;
    /// As `proposalsOn` gives them.
    QStringList proposed;
    std::optional<Progress> progress;
    /// Its key in the tracker that it was imported from.
    QString oldKey;
    bool awaitsAdoption = false;

    /// Whether an agent has given a result, and nobody has closed it yet.
    bool hasOpenResult() const { return !closed && progress && progress->isResult(); }
    bool operator==(const IssueSummary &) const = default;
};

struct Issue : IssueSummary {
    QString description;

    bool operator==(const Issue &) const = default;
};

/// What a card on the board shows.
struct IssueCard : IssueSummary {
    int comments = 0;
    bool blocked = false;
    /// Whether its due date has passed, and it is not done.
    bool overdue = false;
    /// When it was filed, and when it entered its lane.
    qint64 created = 0, moved = 0;
    Holding holding;
    SubIssueCount subIssues;

    bool operator==(const IssueCard &) const = default;
};

struct Comment {
    QString id, author, body;
    Trust trust = Trust::Unverified;
    qint64 time = 0;
    bool edited = false;
    /// Whether the reader wrote it, and so may change it. Never set for a gatekeeper.
    bool mine = false;
    bool awaitsAdoption = false;

    bool operator==(const Comment &) const = default;
};

/// The issue at the other end of a link.
struct LinkedIssue {
    QString kind, id, ref, title;
    Trust trust = Trust::Unverified;
    bool done = false;
    /// The label of its project. Empty for this one.
    QString repo;
    /// Whether the link is recorded in that project, and so cannot be removed here.
    bool theirs = false;

    bool operator==(const LinkedIssue &) const = default;
};

/// An issue with its comments and links.
struct IssueDetail : Issue {
    QString author;
    qint64 created = 0;
    /// Who last wrote the description, if anyone ever did.
    std::optional<QString> descriptionBy;
    Holding holding;
    std::vector<Comment> comments;
    /// From this issue, and to it.
    std::vector<LinkedIssue> links, backlinks;
    /// An order's are those that it was given with.
    QStringList criteria;
    /// The order as it was given, if anything is proposed.
    std::optional<Issue> asGiven;

    bool operator==(const IssueDetail &) const = default;
};

IssueSummary summaryOf(const Reader &reader, const Node &issue);
Issue issueOf(const Reader &reader, const Node &issue);
IssueCard cardOf(const Reader &reader, const Node &issue);
IssueDetail detailOf(const Reader &reader, const Node &issue);
/// Oldest first, less the deleted ones.
std::vector<Comment> commentsOf(const Reader &reader, const Node &issue);

/// A deleted tag is hidden, but a removed contributor is still named where they are assigned.
QStringList tagsOf(const Board &board, const Node &issue);
QStringList assigneesOf(const Board &board, const Node &issue);

/// What a write to an issue replies.
struct WrittenIssue {
    QString issueId;
    /// As it now stands. Nothing if another process has merged in a line that hides it; the write is saved
    /// all the same.
    std::optional<Issue> issue;
    /// All the issues that it created.
    std::vector<Issue> created;
    /// Set if the write was a comment.
    QString commentId;
    /// For a gatekeeper, whose write is only a draft so far.
    bool awaitingApproval = false;
    /// For a person: the relays that must be approved before the gatekeeper can see this write.
    QStringList leansOn;
    QString warning;
};

/// The planned intent that a reply to these is about: the first creation, or else the last.
const Intent &mainIntentOf(std::span<const Intent> intents);
/// Those that the planned intents create, if the reader has them.
std::vector<Issue> issuesCreatedBy(const Reader &reader, std::span<const Intent> intents);

} // namespace dd
