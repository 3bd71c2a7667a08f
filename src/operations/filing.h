#pragma once

#include "intent/filing.h"
#include "operations/args.h"

namespace dd {

/// The parameters that say what a new issue is, and reading them. Filing one issue and drafting a plan share
/// them.

inline constexpr Param PriorityParam{"priority", Param::Word, Param::Option, "How pressing it is",
                                     "urgent|high|normal|low|none"};
inline constexpr Param DueParam{"due", Param::Word, Param::Option, "A date such as 2027-02-01, or none"};
inline constexpr Param EstimateParam{"estimate", Param::Amount, Param::Option,
                                     "Its size in the team's unit; 0 for none"};

TypedFields typedFieldsOf(const Args &args);
std::vector<Param> filingParams();
Filing filingOf(const Args &args);

} // namespace dd
