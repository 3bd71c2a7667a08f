#pragma once

#include <QString>

namespace dd::testing {

/// Runs several machines through random writes, claims, orders, results, mandates, approvals, partitions,
/// clocks that are days apart, crashes and hostile rewrites of the remote, and throws if a promise is broken.
/// The seed decides every step.
void simulate(unsigned seed, int steps);

} // namespace dd::testing
