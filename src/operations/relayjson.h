#pragma once

#include "service/gate/relaypresenter.h"

#include <QJsonObject>

namespace dd {

QJsonObject toJson(const Relay &relay);

} // namespace dd
