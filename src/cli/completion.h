#pragma once

#include <QStringList>

/// Tab completion for shells.
namespace dd {

/// The first argument with which a shell's script asks for completions. It bypasses the parser, which would
/// reject half-typed words.
inline constexpr const char *CompleteFlag = "--complete";

/// The commands, options, choices, refs or lanes that the last of `words` could become. If there are none,
/// the shell offers files.
QStringList completionsFor(const QStringList &words);
/// The completion script for "bash", "zsh" or "fish". It asks the program each time, so it never goes out of
/// date.
QString completionScript(const QString &shell);

} // namespace dd
