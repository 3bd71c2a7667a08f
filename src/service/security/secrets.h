#pragma once

#include "service/session/access.h"

#include <QStringList>

/// Registering this machine's secrets, so that a draft which holds one cannot be approved.
namespace dd {

/// Each of these returns the names that are then registered.
Result<QStringList> listSecrets(Session &session);
Result<QStringList> addSecret(Session &session, const QString &name, const QString &secret);
Result<QStringList> removeSecret(Session &session, const QString &name);

} // namespace dd
