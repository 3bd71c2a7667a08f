#pragma once

#include "service/operation/operation.h"

#include <chrono>

namespace dd {

/// What an MCP server offers. Used from one thread.
class ToolSet
{
public:
    virtual ~ToolSet() = default;

    /// `{name, version}`
    virtual QJsonObject info() const = 0;
    virtual QString instructions() const = 0;
    virtual QJsonArray list() const = 0;
    /// A CallToolResult; or nothing yet, and the server asks again between other calls. An error is the
    /// protocol's: "unknown-tool", or "usage" for arguments that break the schema.
    virtual Result<std::optional<QJsonObject>> call(const QString &name, const QJsonObject &arguments,
                                                    std::chrono::milliseconds waited) = 0;
    /// The client has gone.
    virtual void finish() {}
};

/// A JSON Schema for the arguments.
QJsonObject inputSchema(std::span<const Param> params);
QJsonObject textResult(const QJsonObject &value, bool isError);
tl::unexpected<Error> unknownTool(const QString &name);

} // namespace dd
