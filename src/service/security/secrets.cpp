#include "service/security/secrets.h"

#include "base/text.h"
#include "service/session/hostsecrets.h"

namespace dd {

namespace {

Result<HostSecrets> secretsOf(AsPerson person)
{
    return HostSecrets::load(Home(person.session().options().home));
}

} // namespace

Result<QStringList> listSecrets(AsPerson person)
{
    return secretsOf(person).map(&HostSecrets::names);
}

Result<QStringList> addSecret(AsPerson person, const QString &name, const QString &secret)
{
    DD_TRY(const std::string clean, cleanName(name.toStdString()));
    DD_TRY(HostSecrets secrets, secretsOf(person));
    const bool replaces = secrets.names().contains(qs(clean));
    DD_CHECK(secrets.add(qs(clean), secret));
    if (replaces)
        person.session().setCaveat(
            Msg::tr("This replaced the earlier secret of that name, which is no longer looked for."));
    return secrets.names();
}

Result<QStringList> removeSecret(AsPerson person, const QString &name)
{
    DD_TRY(HostSecrets secrets, secretsOf(person));
    DD_CHECK(secrets.remove(name));
    return secrets.names();
}

} // namespace dd
