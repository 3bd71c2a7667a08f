#pragma once

#include "service/session/access.h"

namespace dd {

/// A person's own key. An empty passphrase means none.

/// Gives the session's identity a new key, which nobody has enrolled. The old one is kept under another name.
Result<> replaceKey(Session &session);

struct KeyProtection {
    /// Its fingerprint.
    QString key;
    bool hasPassphrase = false;
};

Result<KeyProtection> setPassphrase(AsPerson person, const std::string &passphrase);

struct KeyBackup {
    QString file, key;
    QString warning;
};

/// Writes the key, and the root that it trusts, to a new file.
Result<KeyBackup> backUpKey(AsPerson person, const QString &path, const std::string &passphrase);

struct RestoredKey {
    QString name, key;
    Role role = Role::None;
};

/// Makes a backed-up key this machine's person, and pins its root. With no passphrase given, it asks if it
/// can.
Result<RestoredKey> restoreKey(Session &session, const QString &path, const std::optional<QString> &given);

} // namespace dd
