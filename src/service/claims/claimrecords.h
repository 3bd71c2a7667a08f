#pragma once

#include "service/operation/operation.h"
#include "service/write/transaction.h"

namespace dd {

/// Claims an issue with a sync. Out of reach of the remote, the claim is provisional.
Reply claimIssue(Session &session, std::string_view ref, std::int64_t lease);
/// The holder gives a claim up, or a person breaks it.
Reply releaseIssue(Session &session, std::string_view ref);

/// For each fetched tip: confirms this identity's provisional claims that nobody has beaten.
Result<> confirmProvisionalClaims(Session &session, Batch &conditional);

/// If someone has taken the issue from this identity, says so.
std::optional<QString> lostClaimNotice(Session &session, std::string_view issue);
/// `{issue, by}` for each open issue taken from this identity.
QJsonArray lostClaimsJson(Session &session);

} // namespace dd
