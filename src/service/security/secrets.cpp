#include "service/security/secrets.h"

#include "base/text.h"
#include "service/session/hostsecrets.h"

namespace dd {

namespace {

Result<HostSecrets> secretsOf(Session &session, const QString &action)
{
    // A gatekeeper's host may have no person's key.
    DD_CHECK(session.keyring().holdsGatekeeper() ? requireMachinesUser(session, action)
                                                 : checkAccess(session, Access::Person, action));
    return HostSecrets::load(Home(session.options().home));
}

} // namespace

Result<QStringList> listSecrets(Session &session)
{
    return secretsOf(session, "secret list").map(&HostSecrets::names);
}

Result<QStringList> addSecret(Session &session, const QString &name, const QString &secret)
{
    DD_TRY(const std::string clean, cleanName(name.toStdString()));
    DD_TRY(HostSecrets secrets, secretsOf(session, "secret add"));
    const bool replaces = secrets.names().contains(qs(clean));
    DD_CHECK(secrets.add(qs(clean), secret));
    if (replaces)
        session.setCaveat(
            Msg::tr("This replaced the earlier secret of that name, which is no longer looked for."));
    return secrets.names();
}

Result<QStringList> removeSecret(Session &session, const QString &name)
{
    DD_TRY(HostSecrets secrets, secretsOf(session, "secret remove"));
    DD_CHECK(secrets.remove(name));
    return secrets.names();
}

} // namespace dd
