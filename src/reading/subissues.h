#pragma once

#include "reading/reader.h"

#include <QSet>

namespace dd {

/// How many of an issue's own sub-issues are done.
struct SubIssueCount {
    int done = 0, total = 0;

    bool operator==(const SubIssueCount &) const = default;
};

SubIssueCount countSubIssues(const Reader &reader, const Node &issue);

struct NestedIssue {
    const Node *issue = nullptr;
    /// How many of its ancestors are listed above it.
    int depth = 0;
};

/// Puts each issue below its parent, if that is among them, and keeps their order otherwise. What is below an
/// issue whose id is in `folded` is left out.
std::vector<NestedIssue> nested(const Reader &reader, const Nodes &issues, const QSet<QString> &folded = {});
/// An issue's sub-issues, theirs, and so on, nested. It stops at `most`.
std::vector<NestedIssue> descendantsOf(const Reader &reader, const Node &issue, std::size_t most);

} // namespace dd
