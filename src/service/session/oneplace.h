#pragma once

#include "git/checkout.h"
#include "store/store.h"

/// A fork or a template has its original's project id, and so opens the original's store. These keep what is
/// written in one from being sent to the other.
namespace dd {

/// Fails unless the repository points to exactly the remote that the store is tied to.
Result<> requirePinnedRemote(Store &store, const Checkout &checkout);

/// Whether the repository is the store's own: it points to the same repository, by whatever protocol, or the
/// store was made when it had no remote.
bool isOwnRepository(const Store &store, const Checkout &checkout);
/// Fails unless a write made in this repository would end up where the repository points.
Result<> requireOwnRepository(Store &store, const Checkout &checkout);

} // namespace dd
