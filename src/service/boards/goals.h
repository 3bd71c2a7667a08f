#pragma once

#include "reading/goals.h"
#include "service/session/session.h"

namespace dd {

std::vector<Goal> listGoals(Session &session);

struct NewGoal {
    std::string name, description, target;
};

struct EditGoal {
    /// Its name or id.
    std::string goal;
    std::optional<std::string> name, description, target;
};

struct SavedGoal {
    QString id, name;
};

Result<SavedGoal> newGoal(Session &session, const NewGoal &request);
Result<SavedGoal> editGoal(Session &session, const EditGoal &request);
/// Its issues stay.
Result<> deleteGoal(Session &session, const std::string &goal);

} // namespace dd
