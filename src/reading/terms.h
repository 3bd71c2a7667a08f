#pragma once

#include "base/digest.h"
#include "board/planner.h"
#include "reading/reader.h"

#include <QStringList>

namespace dd {

/// What an order asks for. Others are named by id, in order, and may be closed or unknown to the reader.
struct Terms {
    std::string_view title, description;
    Fields fields;
    std::vector<std::string_view> assignees, blockers, parents;
    std::string_view goal;

    static Terms of(const Reader &reader, const Node &issue);
    /// Stands for exactly these terms in a mandate.
    Digest digest() const;
};

/// The order on `reader.terms()` that an issue is, or null if it is none.
const Node *orderOf(const Reader &reader, const Node &issue);
/// Those for whom an order is reserved. `terms` is a reader of terms.
std::vector<const Label *> reservedFor(const Reader &terms, const Node &order);
bool isReservedFor(const Reader &terms, const Node &order, const Actor &agent);
/// Whether an order is that agent's, or nobody's.
bool mayTake(const Reader &terms, const Node &order, const Actor &agent);

/// The terms that the reader's board has otherwise than the order does: "title", "description", "priority",
/// "due", "estimate", "assignees", "blockers", "parent", "goal" and "closed".
QStringList proposalsOn(const Reader &reader, const Node &issue);

} // namespace dd
