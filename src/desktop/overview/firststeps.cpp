#include "desktop/overview/firststeps.h"

namespace dd {

void FirstSteps::attach()
{
    connect(navigation()->status(), &ProjectStatus::changed, this, &FirstSteps::changed);
    connect(navigation()->catalogue(), &Catalogue::reposChanged, this, &FirstSteps::changed);
}

void FirstSteps::follow()
{
    if (!isActive())
        return m_members.pause();
    m_members.follow(project(), listMembers);
}

bool FirstSteps::hasMember(Role role) const
{
    return std::ranges::any_of(*m_members, [role](const MemberInfo &member) {
        return member.role == role && !member.isRequest && !member.isRevoked;
    });
}

bool FirstSteps::hasRepository() const
{
    return navigation() && std::ranges::any_of(navigation()->catalogue()->repos(), [](const RepoInfo &repo) {
               return repo.kind != RepoLink::Workflow;
           });
}

bool FirstSteps::isOffered() const
{
    if (!navigation() || !m_members.isLoaded() || !navigation()->status()->isOwner())
        return false;
    const Preferences *preferences = navigation()->preferences();
    const bool isDismissed = preferences && preferences->projectValue("guideDone").toBool();
    return !isDismissed && !(hasGatekeeper() && hasAgent() && hasRepository());
}

void FirstSteps::dismiss()
{
    if (Preferences *preferences = navigation()->preferences())
        preferences->setForProject("guideDone", true);
    Q_EMIT changed();
}

} // namespace dd
