#pragma once

#include "service/session/session.h"

namespace dd {

/// One place where a text stands, and who has been given it.
struct TracedText {
    struct Release {
        /// "agents" or "gatekeeper". Empty for an exclusion.
        QString to;
        QString by;
        qint64 time = 0;

        bool operator==(const Release &) const = default;
    };

    QString hash, what;
    /// The words around the match.
    QString text;
    QString author;
    Trust trust = Trust::Agent;
    /// The ref of its issue, if it has one.
    QString issue;
    /// Whether it is in a draft that never went out as it was written.
    bool isDraft = false;
    /// Whether it is in the reason of a decision or a verdict, which stays on the branch.
    bool isReason = false;
    std::vector<Release> releases;
    /// Set if it has been taken off the board since.
    std::optional<Release> excluded;
    /// That of its issue. Empty for a draft.
    QString title;

    bool operator==(const TracedText &) const = default;
};

struct TraceText {
    QString text;
    std::size_t limit = 50;

    bool operator==(const TraceText &) const = default;
};

/// Drafts and reasons first, and then the newest lines.
Result<std::vector<TracedText>> traceText(Session &session, const TraceText &request);

} // namespace dd
