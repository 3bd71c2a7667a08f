#pragma once

#include "base/invisible.h"

namespace dd {

/// Finds access tokens by the prefixes and shapes that their vendors document.
std::vector<TextSpan> findTokens(const QString &text);

} // namespace dd
