#pragma once

#include "desktop/shell/navigatedcontroller.h"
#include "service/project/firststeps.h"

namespace dd {

/// Which of a new project's first steps have been taken. It reads only while it is active.
class FirstSteps : public dd::NavigatedController
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool isOnServer READ isOnServer NOTIFY changed)
    Q_PROPERTY(bool hasPlan READ hasPlan NOTIFY changed)
    Q_PROPERTY(bool hasGatekeeper READ hasGatekeeper NOTIFY changed)
    Q_PROPERTY(bool hasAgent READ hasAgent NOTIFY changed)
    Q_PROPERTY(bool hasRepository READ hasRepository NOTIFY changed)
    /// Whether to show the steps: only to an owner, until all are taken or they are dismissed.
    Q_PROPERTY(bool offered READ isOffered NOTIFY changed)

public:
    /// For good, in this project.
    Q_INVOKABLE void dismiss();

    bool isOnServer() const { return m_steps->isOnServer; }
    bool hasGatekeeper() const { return m_steps->hasGatekeeper; }
    bool hasAgent() const { return m_steps->hasAgent; }
    bool hasRepository() const { return m_steps->hasRepository; }
    bool hasPlan() const { return m_steps->hasPlan; }
    bool isOffered() const;

Q_SIGNALS:
    void changed();

protected:
    void attach() override;
    void follow() override;

private:
    Live<StepsTaken> m_steps{[this] { Q_EMIT changed(); }};
};

} // namespace dd
