#pragma once

#include "service/write/transaction.h"
#include "trust/mismatches.h"

namespace dd {

enum class WhichBoard : std::uint8_t { Shared, Cleared };

/// Makes both boards read as the chosen one does. Uncleared lines that caused the mismatch are rejected if
/// that is the gatekeeper's. Otherwise the person writes the chosen version anew, which comes last on both.
Result<> settleMismatch(Transaction &transaction, const Projection &projection, const Mismatch &mismatch,
                        WhichBoard chosen);

} // namespace dd
