#pragma once

#include "desktop/shell/navigatedcontroller.h"
#include "service/people/members.h"

namespace dd {

/// Which of a new project's first steps have been taken. It reads only while it is active.
class FirstSteps : public dd::NavigatedController
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool hasGatekeeper READ hasGatekeeper NOTIFY changed)
    Q_PROPERTY(bool hasAgent READ hasAgent NOTIFY changed)
    Q_PROPERTY(bool hasRepository READ hasRepository NOTIFY changed)
    /// Whether to show the steps: only to an owner, until all are taken or they are dismissed.
    Q_PROPERTY(bool offered READ isOffered NOTIFY changed)

public:
    /// For good, in this project.
    Q_INVOKABLE void dismiss();

    bool hasGatekeeper() const { return hasMember(Role::Gatekeeper); }
    bool hasAgent() const { return hasMember(Role::Agent); }
    bool hasRepository() const;
    bool isOffered() const;

Q_SIGNALS:
    void changed();

protected:
    void attach() override;
    void follow() override;

private:
    bool hasMember(Role role) const;

    Live<std::vector<MemberInfo>> m_members{[this] { Q_EMIT changed(); }};
};

} // namespace dd
