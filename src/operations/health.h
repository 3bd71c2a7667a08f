#pragma once

#include "service/project/doctor.h"

#include <QJsonObject>

namespace dd {

/// The reply of `doctor`. The command line also gives it when the project does not open.
QJsonObject checkupJson(const std::vector<Check> &checks);

} // namespace dd
