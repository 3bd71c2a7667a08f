#pragma once

#include "service/importing/importplan.h"
#include "service/view/origins.h"
#include "service/write/transaction.h"

namespace dd {

/// All that an import writes, once it has been planned.
struct ImportLines {
    QString file, format;
    Digest digest{};
    int created = 0, updated = 0;
    std::vector<std::string> events;
    std::vector<IssueRecord> records;
    std::map<std::string, std::string> images;
    std::vector<Digest> borrowed, joins;
    std::vector<std::pair<std::string, ImportOrigin>> origins;
    /// The earlier issues that it changes or links to.
    Nodes touched;

    /// Moves what has been planned so far to here.
    void take(ImportPlan &plan);
    bool isEmpty() const { return events.empty() && records.empty() && origins.empty(); }
};

/// Adds the lines, and the records by which the session's identity says that they are its import. That clears
/// nothing.
void recordImport(Session &session, Transaction &transaction, ImportLines lines);

} // namespace dd
