#pragma once

#include "service/sync/publishing.h"

namespace dd {

inline constexpr std::int64_t UsualLeaseMinutes = 120;
/// A runner renews its lease by itself, so the order of one that has vanished can go to another sooner.
inline constexpr std::int64_t RunnersLeaseMinutes = 30;
inline constexpr std::int64_t LongestLeaseMinutes = 10080;

struct ClaimOutcome {
    /// Who holds the issue now, if anyone does.
    std::optional<QString> holder;
    bool confirmed = false;
    QString warning;
    /// Set when a person has released a claim, which is a decision.
    std::optional<Publication> publication;
};

/// Claims an issue with a sync. Out of reach of the remote, the claim is provisional.
Result<ClaimOutcome> claimIssue(Session &session, const std::string &ref, std::int64_t leaseMinutes);
/// The holder gives a claim up, or a person breaks it.
Result<ClaimOutcome> releaseIssue(Session &session, const std::string &ref);

/// What to tell an agent that is about to claim an issue, if that takes it from a holder who has gone silent.
QString takeOverNotice(Session &session, std::string_view issue);

} // namespace dd
