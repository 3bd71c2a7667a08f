#pragma once

#include "reading/recall.h"

namespace dd {

struct BriefRequest {
    std::string ref;
    /// The most bytes that the brief may take, where `sizeOf` says how many a quote does.
    qsizetype budget = 0;
    qsizetype (*sizeOf)(const Quote &quote) = nullptr;
    /// Whether to leave out the comments that nobody has approved, other than the reader's own.
    bool onlyApproved = false;
    /// For a caller that gives the issue's own text in full.
    bool withoutIssue = false;
};

/// What an agent should know before it works on an issue. An order is given as it was cleared, whatever has
/// been proposed since.
struct Brief {
    Quote issue;
    Holding holding;
    std::optional<Quote> parent;
    /// The conventions are those of its lane, its board and its goal. The reports are its comments, latest
    /// first.
    std::vector<Quote> conventions, blockers, notes, reports;
    /// Whether anything was shortened or left out to fit the budget.
    bool cut = false;
    /// As `proposalsOn` gives them.
    QStringList proposed;
};

Result<Brief> briefOn(const Reader &reader, const BriefRequest &request);

} // namespace dd
