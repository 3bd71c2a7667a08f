#pragma once

#include "cli/commands.h"

#include <QStringList>

namespace dd {

/// Reading a command line as its writer meant it, and pointing a slip to the right spelling.

/// Put before an argument that begins with a dash and is no option, to get it past the parser.
inline constexpr char LiteralMark = '\x01';

/// Replaces the words that users of other trackers type, such as "issue create", "ls", "help" and "--label",
/// and marks the literal arguments: those after "--", and those that no option could be.
QStringList withOurSpellings(QStringList arguments);

/// What to try instead of a word that is no command or option. `path` is the part of a command's name that
/// was understood.
QString hintForUnknown(const QString &word, const QString &path);

} // namespace dd
