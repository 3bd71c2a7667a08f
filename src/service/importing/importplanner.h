#pragma once

#include "service/importing/importing.h"
#include "service/importing/importrecords.h"

namespace dd {

struct PlannedImport {
    Imported reply;
    ImportLines lines;
    /// The ids that the file's issues have here, or will have.
    HashSet<std::string> issues;
};

/// Plans what a file brings, and says what that is. `firstLane` is for open issues whose status names no
/// lane.
Result<PlannedImport> planImport(Session &session, const ImportIssues &request, const ForeignTracker &tracker,
                                 const Node &firstLane);

} // namespace dd
