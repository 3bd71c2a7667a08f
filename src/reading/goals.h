#pragma once

#include "reading/reader.h"

namespace dd {

/// A goal gathers issues, each of which is in one goal at most. Putting an issue in one is the intent
/// SetGoal.
struct Goal {
    QString id, name, description;
    /// How many of its issues are done, of how many.
    int done = 0, total = 0;
    /// The date that it should be reached by, or nothing.
    QString target;

    bool operator==(const Goal &) const = default;
};

std::vector<Goal> goalsOf(const Reader &reader);

} // namespace dd
