#pragma once

#include "trust/scanner.h"

#include <QJsonArray>

#include <optional>

namespace dd {

/// A text cut into runs `{text, edit, mark}` for a person to check. `edit` is "added" or "removed" against
/// `before`, by words; `mark` names a finding; and invisible characters are spelled out.
QJsonArray markedRuns(const QString &text, const std::optional<QString> &before,
                      const std::vector<Finding> &findings);

} // namespace dd
