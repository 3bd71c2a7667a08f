#pragma once

#include "service/view/query.h"

#include <QJsonObject>

namespace dd {

/// Flow figures for the last so many local days, for the issues that match: by day, by agent, by goal and in
/// all. Each figure is `{value, refs}`. docs/window.md defines them.
QJsonObject flowMetrics(const SharedReader &view, const Query &query, int days);

} // namespace dd
