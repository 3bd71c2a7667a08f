#pragma once

#include "operations/operation.h"
#include "trust/roster.h"

namespace dd {

/// One of Deaddrop's own MCP tools: an operation under a name and a description meant for a model.
struct Tool {
    /// Flags for the roles that are offered a tool.
    enum Audience : std::uint8_t { Agents = 1, Gatekeepers = 2, Auditors = 4 };
    /// What a tool does, which decides its MCP annotations and how its reply is cut. `Lists` are paged, and a
    /// long reply from `Reads` or `Lists` can be fetched in parts. `Takes` waits for an order, and claims it.
    enum Effect : std::uint8_t { Reads, Lists, Adds, Changes, Syncs, Waits, Takes };

    const char *name;
    const char *operation;
    unsigned audience;
    Effect effect;
    const char *description;
    /// The operation's parameters that the tool does not offer, separated by spaces.
    const char *without = "";

    std::vector<Param> params() const;
    /// The tool's entry in the reply to `tools/list`.
    QJsonObject definition() const;
    /// Checks the arguments, runs the operation, and returns a CallToolResult that is within the budget.
    Result<QJsonObject> call(Session &session, QJsonObject arguments) const;
};

/// The tools that a role is offered. Any role but gatekeeper and auditor gets an agent's.
std::vector<const Tool *> toolsFor(Role role);

} // namespace dd
