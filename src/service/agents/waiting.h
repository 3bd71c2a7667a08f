#pragma once

#include "service/session/session.h"

#include <QJsonArray>

namespace dd {

/// What has arrived for this identity since it last asked, oldest first; it is then marked as told.
/// For a gatekeeper that is cleared lines and decisions on its drafts, and nothing else.
QJsonArray takeArrivals(Session &session);

} // namespace dd
