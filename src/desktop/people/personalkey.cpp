#include "desktop/people/personalkey.h"

#include "service/people/keys.h"

namespace dd {

void PersonalKey::backUp(const QString &file, const QString &passphrase)
{
    const auto work = [file, passphrase](AsPerson person) {
        return backUpKey(person, file, passphrase.toStdString());
    };
    m_backingUp->run(project(), work, [this](const KeyBackup &backup) {
        // A warning has been announced already, and must not be covered.
        if (backup.warning.isEmpty())
            Q_EMIT project()->notice(tr("The backup is saved."));
    });
}

void PersonalKey::lock(const QString &passphrase)
{
    m_locking->run(project(),
                   [passphrase](AsPerson person) { return setPassphrase(person, passphrase.toStdString()); });
}

void PersonalKey::restore(const QString &file, const QString &passphrase)
{
    m_restoring->run(project(),
                     [file, passphrase](Session &session) { return restoreKey(session, file, passphrase); });
}

} // namespace dd
