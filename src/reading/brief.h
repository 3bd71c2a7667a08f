#pragma once

#include "reading/recall.h"

namespace dd {

struct BriefRequest {
    std::string ref;
    /// The most bytes that the brief may take, where `sizeOf` says how many a quote does.
    qsizetype budget = 0;
    qsizetype (*sizeOf)(const Quote &quote) = nullptr;
};

/// What an agent should know before it works on an issue.
struct Brief {
    Quote issue;
    Holding holding;
    std::optional<Quote> parent;
    /// The conventions are those of its lane and its board. The reports are its comments, latest first.
    std::vector<Quote> conventions, blockers, notes, reports;
    /// Whether anything was shortened or left out to fit the budget.
    bool cut = false;
};

Result<Brief> briefOn(const Reader &reader, const BriefRequest &request);

} // namespace dd
