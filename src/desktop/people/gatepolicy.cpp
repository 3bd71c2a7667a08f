#include "desktop/people/gatepolicy.h"

namespace dd {

void GatePolicy::follow()
{
    if (!isActive())
        return m_shown.pause();
    m_shown.follow(project(), [](Session &session) {
        return Shown{showPolicy(session), AsOwner::check(session).has_value()};
    });
}

void GatePolicy::requirePasses(const QString &count)
{
    // Any other text would read as 0, which turns the auditors off.
    bool isNumber = false;
    if (const int wanted = count.toInt(&isNumber); isNumber)
        set({.passes = wanted});
}

void GatePolicy::toggleApprovesStatus()
{
    set({.autoApproveStatus = !approvesStatus()});
}

void GatePolicy::set(const SetPolicy &request)
{
    m_setting->run(project(), [request](AsOwner owner) { return setPolicy(owner, request); });
}

} // namespace dd
