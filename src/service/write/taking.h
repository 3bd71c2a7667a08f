#pragma once

#include "service/write/transaction.h"

/// Rejecting, withdrawing, quarantining and revoking all take lines off the board. This is how far they go.
namespace dd {

/// What a decision takes, as its preview shows it.
struct Taken {
    struct Example {
        QString hash, what, text;
        /// The ref of what it is about, if anything.
        QString issue;
        /// That issue's title.
        QString title;

        bool operator==(const Example &) const = default;
    };

    qint64 lines = 0;
    /// The latest few of those lines, of `Taking::kept` and of `Taking::alsoGone`.
    std::vector<Example> examples, kept, alsoGone;
    /// What else there is to know, in words.
    QString warning;

    bool operator==(const Taken &) const = default;
};

/// The lines that a decision takes, out of those that it is about.
struct Taking {
    std::vector<Digest> lines;
    /// The creations that stay, because other members' work rests on them.
    Events kept;
    /// Other lines that go out of sight with what is taken: unsigned ones, the same author's unapproved ones,
    /// and the decider's own on an issue that was never approved.
    Events alsoGone;

    static Taking of(Session &session, std::vector<Digest> wanted);
    Taken shown(const Projection &projection) const;
};

/// Excludes the lines, with `fields` on the record. An issue that stays loses the title that it was created
/// with.
void excludeLines(Transaction &transaction, const Projection &projection, const Taking &taking,
                  JsonWriter fields);

} // namespace dd
