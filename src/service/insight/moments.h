#pragma once

#include "service/session/session.h"

namespace dd {

/// The project's past. Moments are texts that `parseMoment` takes, and empty for the present.

/// How many events there were in each of 120 equal stretches of the project's life.
struct Activity {
    qint64 from = 0, to = 0;
    std::vector<int> counts;

    bool operator==(const Activity &) const = default;
};

Activity showActivity(Session &session);

/// The issues to which one thing happened between two moments.
struct Difference {
    /// In the order in which they are listed. An issue has the first that applies.
    enum Kind : std::uint8_t { Finished, Reopened, Filed, Moved, Commented, Edited };

    struct Entry {
        QString id, ref, title;
        /// Its lane at the later moment, and at the earlier one if it was there.
        QString lane, was;

        bool operator==(const Entry &) const = default;
    };

    Kind kind = Finished;
    /// However many are listed.
    int count = 0;
    std::vector<Entry> issues;

    bool operator==(const Difference &) const = default;
};

/// In lower case, such as "finished".
const char *nameOf(Difference::Kind kind);

struct CompareMoments {
    QString from, to;
    /// The most issues of each kind.
    std::size_t limit = 200;

    bool operator==(const CompareMoments &) const = default;
};

Result<std::vector<Difference>> compareMoments(Session &session, const CompareMoments &request);

} // namespace dd
