#pragma once

#include "service/session/session.h"

namespace dd {

/// A goal gathers issues, each of which is in one goal at most. Putting an issue in one is the intent
/// SetGoal.

struct Goal {
    QString id, name, description;
    /// How many of its issues are done, of how many.
    int done = 0, total = 0;

    bool operator==(const Goal &) const = default;
};

std::vector<Goal> listGoals(Session &session);

struct NewGoal {
    std::string name, description;
};

struct EditGoal {
    /// Its name or id.
    std::string goal;
    std::optional<std::string> name, description;
};

struct SavedGoal {
    QString id, name;
};

Result<SavedGoal> newGoal(Session &session, const NewGoal &request);
Result<SavedGoal> editGoal(Session &session, const EditGoal &request);
/// Its issues stay.
Result<> deleteGoal(Session &session, const std::string &goal);

} // namespace dd
