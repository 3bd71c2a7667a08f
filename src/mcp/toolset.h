#pragma once

#include "operations/operation.h"

#include <chrono>
#include <functional>

namespace dd {

/// The interface between the MCP server and the tools that it offers, which are Deaddrop's own or Epiq's. It
/// is used from one thread.
class ToolSet
{
public:
    virtual ~ToolSet() = default;

    /// The server's `{name, version}`.
    virtual QJsonObject info() const = 0;
    /// The guidance for the model that the client is given on connecting.
    virtual QString instructions() const = 0;
    /// The tools' definitions, for `tools/list`.
    virtual QJsonArray list() const = 0;
    /// Runs a tool and returns its CallToolResult. A tool that is still waiting returns nothing, and the
    /// server calls it again later with how long it has `waited`. A tool's own failure goes in the
    /// CallToolResult. An Error is only for "unknown-tool", or "usage" for arguments that break the schema.
    virtual Result<std::optional<QJsonObject>> call(const QString &name, const QJsonObject &arguments,
                                                    std::chrono::milliseconds waited) = 0;
    /// Whether a call of this tool takes the place of an earlier one that is still waiting.
    virtual bool supersedes(const QString & /*name*/) const { return false; }
    /// Set if the last call told something that is told only once. It makes that untold again.
    virtual std::function<void()> takeUndo() { return {}; }
    /// Called about once a second while nothing else happens.
    virtual void idle() {}
    /// Called once when the client has gone, before the server exits.
    virtual void finish() {}
};

/// Makes the JSON Schema for a tool's arguments.
QJsonObject inputSchema(std::span<const Param> params);
/// Makes a CallToolResult that holds `value` as JSON text.
QJsonObject textResult(const QJsonObject &value, bool isError);
tl::unexpected<Error> unknownTool(const QString &name);

} // namespace dd
