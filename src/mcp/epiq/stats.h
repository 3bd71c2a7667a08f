#pragma once

#include "operations/operation.h"

namespace dd::epiq {

/// Epiq's Stats for the commits of an issue or a goal, counted commit by commit.
Reply statsOf(Session &session, const QString &subject, const QString &ref);

} // namespace dd::epiq
