#pragma once

#include "reading/brief.h"

#include <QJsonObject>

namespace dd {

QJsonObject toJson(const Quote &quote);
QJsonObject toJson(const Brief &brief);

inline constexpr qsizetype UsualBriefBudget = 6000;
/// One whose budget counts bytes of that JSON.
BriefRequest briefRequest(std::string ref, qsizetype budget);

} // namespace dd
