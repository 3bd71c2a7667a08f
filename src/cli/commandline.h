#pragma once

#include <QStringList>

namespace dd {

/// Parses and runs one command, and returns the exit status.
int runCommandLine(const QStringList &arguments);

} // namespace dd
