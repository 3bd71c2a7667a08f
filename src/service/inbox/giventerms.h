#pragma once

#include "reading/reader.h"
#include "trust/relays.h"

#include <map>

namespace dd {

/// For each change of a proposal that is no edit of a text: what the order has in its place, in words. The
/// keys are those of ShownChange.
std::map<QString, QString> givenTerms(const Reader &terms, const InboundRelay &proposal);

} // namespace dd
