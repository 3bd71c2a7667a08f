#pragma once

#include "operations/json.h"
#include "service/review/review.h"

namespace dd {

/// Commits and changed files as JSON.

QJsonObject toJson(const CommitInfo &commit);
/// Without its lines.
QJsonObject toJson(const ReviewedFile &file);

} // namespace dd
