#pragma once

#include "desktop/binding/controller.h"
#include "desktop/binding/live.h"
#include "service/people/enrolment.h"

namespace dd {

/// The project's invitation, as a person pastes it and as an agent runs it.
class InvitationTexts : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    /// Empty until it is known.
    Q_PROPERTY(QString forPerson READ forPerson NOTIFY changed)
    Q_PROPERTY(QString forAgent READ forAgent NOTIFY changed)

public:
    QString forPerson() const;
    QString forAgent() const;

Q_SIGNALS:
    void changed();

protected:
    void follow() override;

private:
    Live<Invitation> m_invitation{[this] { Q_EMIT changed(); }};
};

} // namespace dd
