#include "desktop/people/people.h"

#include "desktop/people/memberoffers.h"
#include "service/people/unlockedkeys.h"

namespace dd {

People::People()
{
    m_newRole->offer(rolesForNewKey(), Role::Gatekeeper);
}

void People::follow()
{
    m_chosen->setProject(project());
    if (!isActive()) {
        m_everyone.pause();
        m_agents.pause();
        return;
    }
    m_everyone.follow(project(), [](Session &session) {
        return Everyone{listMembers(session), AsOwner::check(session).has_value()};
    });
    m_agents.follow(project(), listAgents);
}

void People::update()
{
    std::vector<MemberListModel::Entry> enrolled, asking;
    const bool isRoot = std::ranges::any_of(
        m_everyone->members, [](const MemberInfo &member) { return member.isRoot && member.isYou; });
    for (const MemberInfo &member : m_everyone->members) {
        const auto agent = std::ranges::find(*m_agents, member.key, &AgentStatus::key);
        (member.isRequest ? asking : enrolled)
            .push_back(
                {member, agent == m_agents->end() ? AgentStatus() : *agent, m_everyone->mayManage, isRoot});
    }
    m_members->show(enrolled);
    m_requests->show(asking);
}

bool People::choose(const QString &key)
{
    const auto member = std::ranges::find(m_everyone->members, key, &MemberInfo::key);
    if (member == m_everyone->members.end())
        return false;
    m_chosen->begin(*member);
    return true;
}

void People::add(const QString &name)
{
    const AddMember request{name.toStdString(), m_newRole->role()};
    const auto work = [request](AsOwner owner) {
        return addMember(owner, request).map([&](const ChangedMember &) {
            return !unlockedKeyWarning(owner.session()).isEmpty();
        });
    };
    m_adding->run(project(), work, [this, request](bool isUnlocked) {
        if (request.role == Role::Gatekeeper && isUnlocked)
            Q_EMIT project()->remedyRequested(Remedy::SetPassphrase);
    });
}

} // namespace dd
