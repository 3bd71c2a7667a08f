#pragma once

#include "base/result.h"

#include <QStringList>

namespace dd {

/// The text of a file in any form of Unicode, or else in Windows-1252, with line feeds for line endings. What
/// the user should know about that is added to `warnings`.
Result<QString> decodedText(const QByteArray &bytes, QStringList &warnings);

} // namespace dd
