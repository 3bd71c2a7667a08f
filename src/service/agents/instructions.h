#pragma once

#include <QString>

namespace dd {

/// What an agent is told about working here, in its MCP session and in its kit.
QString agentInstructions();
QString gatekeeperInstructions();
QString auditorInstructions();

} // namespace dd
