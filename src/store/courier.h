#pragma once

#include "base/job.h"
#include "store/store.h"
#include "store/traffic.h"

/// Carries a store's Postbox to and from its approvals remote. It has no key, and reads no envelope.
namespace dd {

/// The branch of the approvals remote that a project uses. One repository can serve many.
QString approvalsBranchOf(std::string_view projectId);

/// Fetches the others' envelopes, and pushes this machine's where the branch differs. It does nothing if
/// there is no approvals remote. At `Pace::Steady` it goes once in each beat of the clock, however long the
/// last took. Blocks.
Result<> exchangeEnvelopes(const Store &store, const Job &job, Pace pace);

/// Saves another approvals remote, or none, and forgets what was known of the last. It checks nothing.
Result<> switchApprovalsRemote(const Store &store, const std::optional<Remote> &remote, const Job &job);

} // namespace dd
