#pragma once

#include <QStringList>

#include <optional>

namespace dd {

/// Does the work of a gatekeeper's start.cmd or run.cmd, if the arguments are theirs. Returns the exit
/// status.
std::optional<int> runKitScript(const QStringList &arguments);

} // namespace dd
