#pragma once

#include "service/session/session.h"

namespace dd {

/// One thing that happened, in a sentence.
struct TimelineEntry {
    enum Kind : std::uint8_t { Change, Comment, Commit, Decision };

    QString id;
    Kind kind = Change;
    qint64 time = 0;
    QString author;
    Trust trust = Trust::Unverified;
    QString sentence;
    /// Words to quote under the sentence, if any.
    QString text;
    /// The ref and the id of its issue, while that is on the board.
    QString issue, issueId;

    bool operator==(const TimelineEntry &) const = default;
};

/// "change", "comment", "commit" or "decision".
const char *nameOf(TimelineEntry::Kind kind);
/// The kind that a filter names in the plural, such as "comments".
std::optional<TimelineEntry::Kind> timelineKindNamed(const QString &plural);

/// What is empty does not narrow the timeline.
struct ShowTimeline {
    std::optional<std::string> ref;
    QString agent;
    std::optional<TimelineEntry::Kind> kind;
    /// Only what happened before this moment.
    QString at;
    std::size_t limit = 100;

    bool operator==(const ShowTimeline &) const = default;
};

/// Newest first.
Result<std::vector<TimelineEntry>> showTimeline(Session &session, const ShowTimeline &request);

} // namespace dd
