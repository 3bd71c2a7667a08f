#include "service/people/unlockedkeys.h"

#include "base/text.h"

namespace dd {

QString unlockedKeyWarning(const Session &session)
{
    QStringList names;
    for (const Identity &identity : session.keyring().all()) {
        if (isPerson(session.projection().roster().roleOf(identity.key)) &&
            !SigningKey::needsPassphrase(identity.secret))
            names << qs(identity.actor.name);
    }
    if (names.isEmpty() || !Home(session.options().home).holdsGatekeeper())
        return {};
    return Msg::
        tr("The key of %1 has no passphrase, and this machine has a gatekeeper. Any program that runs here "
           "can approve relays with that key.")
            .arg(names.join(", "));
}

} // namespace dd
