#pragma once

#include "intent/intent.h"

namespace dd {

/// Values for an issue's fields, as they were typed. What is not given stays as it is.
struct TypedFields {
    std::optional<std::string> priority, due, estimate;
};

void addFieldChanges(Intents &intents, const std::string &issue, const TypedFields &fields);

/// All that can be said of an issue when it is filed.
struct Filing {
    NewIssue issue;
    std::vector<std::string> criteria;
    TypedFields fields;
    /// Each may be empty.
    std::string goal, parent;
    /// Its blockers.
    std::vector<std::string> after;
};

/// The creation comes first. Unless the filing gives its issue a placeholder, it gets one here.
Intents intentsOf(Filing filing);

} // namespace dd
