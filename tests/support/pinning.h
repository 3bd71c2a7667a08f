#pragma once

#include "support/world.h"

/// Running the real program so that the same call gives the same bytes every time.
namespace dd::testing {

/// `command` with its clock stopped at `time`, in milliseconds, and its random bytes drawn from `seed`.
Command pinned(Command command, std::int64_t time, const QString &seed);

/// A request for one MCP tool, as a line of the server's input.
QByteArray toolCall(const QString &tool, const QJsonObject &arguments);

} // namespace dd::testing
