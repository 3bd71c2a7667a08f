#include "desktop/people/invitationtexts.h"

#include "base/text.h"
#include "service/people/founding.h"

namespace dd {

void InvitationTexts::follow()
{
    if (isActive())
        m_invitation.follow(project(), invite);
    else
        m_invitation.pause();
}

QString InvitationTexts::forPerson() const
{
    return m_invitation.isLoaded() ? m_invitation->text() : QString();
}

QString InvitationTexts::forAgent() const
{
    return "deaddrop --as NAME join --root " + qs(m_invitation->root);
}

} // namespace dd
