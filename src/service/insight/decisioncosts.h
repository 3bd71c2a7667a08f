#pragma once

#include "service/session/session.h"

namespace dd {

/// What one issue has cost the people who decide.
struct DecisionCost {
    /// A decision about several issues counts for each by its share.
    double decisions = 0;
    /// In milliseconds: for each decision, from the last thing that it was about until it was made. How long
    /// a draft waited is known only on the gatekeeper's machine.
    std::int64_t waited = 0;
};

/// By the ref. What the window approves by itself does not count.
HashMap<std::string, DecisionCost> decisionCosts(Session &session);

} // namespace dd
