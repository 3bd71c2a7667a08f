#include "desktop/overview/firststeps.h"

namespace dd {

void FirstSteps::attach()
{
    connect(navigation()->status(), &ProjectStatus::changed, this, &FirstSteps::changed);
    connect(navigation()->catalogue(), &Catalogue::reposChanged, this, &FirstSteps::refollow);
}

void FirstSteps::follow()
{
    if (!isActive())
        return m_steps.pause();
    m_steps.follow(project(), stepsTakenIn);
}

bool FirstSteps::isOffered() const
{
    if (!navigation() || !m_steps.isLoaded() || !navigation()->status()->isOwner())
        return false;
    const Preferences *preferences = navigation()->preferences();
    const bool isDismissed = preferences && preferences->projectValue("guideDone").toBool();
    // Agents that have joined have reached it, whatever its remote is.
    return !isDismissed && !(hasAgent() && hasRepository() && hasPlan());
}

void FirstSteps::dismiss()
{
    if (Preferences *preferences = navigation()->preferences())
        preferences->setForProject("guideDone", true);
    Q_EMIT changed();
}

} // namespace dd
