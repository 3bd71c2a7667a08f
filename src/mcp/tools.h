#pragma once

#include "service/operation/operation.h"
#include "trust/roster.h"

namespace dd {

/// One of our MCP tools: an operation under a name and a description meant for a model.
struct Tool {
    enum Audience : std::uint8_t { Agents = 1, Gatekeepers = 2, Auditors = 4 };
    /// `Lists` are paged; what `Reads` and `Lists` return can be had in parts if it is too long.
    enum Effect : std::uint8_t { Reads, Lists, Adds, Changes, Syncs, Waits };

    const char *name;
    const char *operation;
    unsigned audience;
    Effect effect;
    const char *description;
    /// The operation's parameters that the tool does not offer, separated by spaces.
    const char *without = "";

    std::vector<Param> params() const;
    QJsonObject definition() const;
    /// Checks the arguments, runs the operation, and returns a CallToolResult that is within the budget.
    Result<QJsonObject> call(Session &session, QJsonObject arguments) const;
};

/// Anyone who is no gatekeeper and no auditor gets an agent's tools.
std::vector<const Tool *> toolsFor(Role role);

} // namespace dd
