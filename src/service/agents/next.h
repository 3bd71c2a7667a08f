#pragma once

#include "reading/brief.h"
#include "reading/issues.h"
#include "service/review/commitbook.h"

#include <chrono>

namespace dd {

/// An order that another waited for, and the code that it left.
struct FinishedBefore {
    QString ref, title;
    QStringList branches;
    /// The newest few.
    std::vector<CommitInfo> commits;
};

/// All that an agent needs to start on an order.
struct Assignment {
    Issue order;
    QStringList criteria;
    /// Whether it held the order already, and whether a person has asked for changes.
    bool isResumed = false, isSentBack = false;
    Brief brief;
    std::vector<FinishedBefore> waitedFor;
};

struct TakeNext {
    std::chrono::seconds wait{};
    /// For the brief. Its `ref` is filled in.
    BriefRequest brief;
    /// If set, only the orders whose ids it accepts are taken.
    std::function<bool(std::string_view)> isWanted;
};

struct NextOrder {
    std::optional<Assignment> assignment;
    QString warning;
};

/// Syncs, and claims the first of `ordersOnOffer`. Asked again before that has a result, it gives the same
/// one.
Result<NextOrder> takeNextOrder(Session &session, const TakeNext &request);
/// Whether that would find one, as far as this machine knows.
bool hasOrderOnOffer(Session &session, const TakeNext &request = {});

} // namespace dd
