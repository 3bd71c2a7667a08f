#include "desktop/people/rootsuccession.h"

#include "desktop/controls/takingpreview.h"
#include "service/people/succeeding.h"

namespace dd {

void RootSuccession::follow()
{
    if (isActive())
        m_members.follow(project(), listMembers);
    else
        m_members.pause();
}

MemberInfo RootSuccession::successor() const
{
    const auto found = std::ranges::find(*m_members, true, &MemberInfo::isSuccessor);
    return found == m_members->end() ? MemberInfo() : *found;
}

QList<Choice> RootSuccession::candidates() const
{
    const bool isRoot = std::ranges::any_of(
        *m_members, [](const MemberInfo &member) { return member.isRoot && member.isYou; });
    QList<Choice> owners;
    for (const MemberInfo &member : *m_members) {
        if (isRoot && member.role == Role::Owner && !member.isRoot && !member.isRevoked && !member.isRequest)
            owners << Choice{member.key, member.name + " · " + member.key.left(9)};
    }
    return owners;
}

void RootSuccession::appoint(const QString &key)
{
    m_naming->run(project(), [key](AsOwner root) { return nameSuccessor(root, key.toStdString()); });
}

void RootSuccession::takeOver(const QString &since)
{
    m_takingOver->run(project(),
                      [since](Session &session) { return dd::takeOver(session, cutOffOf(since)); });
}

} // namespace dd
