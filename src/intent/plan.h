#pragma once

#include "intent/filing.h"

#include <QStringList>

namespace dd {

inline constexpr std::size_t MostOrdersInAPlan = 100;

/// Several issues that are filed at once.
struct Plan {
    struct Part : Filing {
        /// What the other parts call it in `parent` and `after`. Its number, from 1, and its title will also
        /// do. Any other name there is the ref of an existing issue.
        std::string key;
    };

    std::vector<Part> parts;
    /// For the parts that name none. A goal that is not there yet is created.
    std::string goal;
};

/// Fails, naming the part, for a loop or for an assignee who is not among `members`.
Result<Intents> intentsOf(Plan plan, const Board &board, const QStringList &members);

} // namespace dd
