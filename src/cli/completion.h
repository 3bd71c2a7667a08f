#pragma once

#include <QStringList>

namespace dd {

/// Not a command, so that it can be given half-typed words.
inline constexpr const char *CompleteFlag = "--complete";

/// The commands, options or choices that the last of `words` could become. None leaves the shell to offer
/// files.
QStringList completionsFor(const QStringList &words);
/// For "bash", "zsh" or "fish". Each asks the program, so it never goes out of date.
QString completionScript(const QString &shell);

} // namespace dd
