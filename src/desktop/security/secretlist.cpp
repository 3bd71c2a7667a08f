#include "desktop/security/secretlist.h"

#include "service/security/secrets.h"

namespace dd {

void SecretList::follow()
{
    if (isActive())
        m_names.follow(project(), listSecrets);
    else
        m_names.pause();
}

void SecretList::add(const QString &name, const QString &secret)
{
    m_adding->run(project(), [name, secret](Session &session) { return addSecret(session, name, secret); });
}

void SecretList::remove(const QString &name)
{
    m_removing->run(project(), [name](Session &session) { return removeSecret(session, name); });
}

} // namespace dd
