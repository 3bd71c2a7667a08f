#pragma once

#include "reading/issues.h"
#include "service/session/session.h"

namespace dd {

/// What a reviewer does with changed files. A subject is an issue's ref, a goal's name or a commit's id, and
/// a file is named by its path or by its key in a review.

/// Marks a file as reviewed on this machine, until it changes again.
Result<> markReviewed(Session &session, const QString &subject, const QString &file, bool reviewed);

/// Something to say about some lines of a change.
struct LineRemark {
    /// Whose changes the lines are taken from.
    QString subject;
    QString file;
    /// As a user types them, such as "41-42".
    QString lines;
    /// Whether they are lines of the old version.
    bool removed = false;
    QString text;
};

/// Both quote the lines in the form that Epiq does.
Result<WrittenIssue> commentOnLines(Session &session, const std::string &ref, const LineRemark &remark);
/// If `origin` names an issue, the new one is linked to it.
Result<WrittenIssue> fileFromLines(Session &session, const std::string &origin, const std::string &title,
                                   const LineRemark &remark);

} // namespace dd
