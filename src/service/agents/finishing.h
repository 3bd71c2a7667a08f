#pragma once

#include "reading/progress.h"
#include "service/sync/publishing.h"

namespace dd {

struct Finish {
    std::string ref;
    Progress::State state = Progress::Done;
    /// As they were typed.
    std::vector<std::int64_t> met;
    std::string note;
};

struct Finished {
    QString ref;
    Progress progress;
    Publication publication;
    QString warning;
};

/// Gives the result of an order that this identity holds, which ends its claim, and syncs. Out of reach of
/// the remote, the result is kept for the next sync. Giving the same result again only syncs.
Result<Finished> finishOrder(Session &session, const Finish &request);

} // namespace dd
