#pragma once

#include "service/session/session.h"

#include <QJsonObject>

namespace dd {

/// `{ok, checks: [{name, state, message, advice}]}`, where `state` is "ok", "warning" or "fault". It checks
/// Git, the remote, keys, the store and the clock, and changes none of them. Contacts the remote, for at most
/// 20 seconds.
QJsonObject diagnose(Session &session);

/// What can still be checked when the project does not open.
QJsonObject diagnoseFailure(const Error &error);

} // namespace dd
