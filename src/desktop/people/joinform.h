#pragma once

#include "desktop/binding/controller.h"
#include "desktop/binding/write.h"
#include "desktop/people/rolechoice.h"

namespace dd {

/// Pins the root that an invitation names, and asks for one of the roles that a person can have.
class JoinForm : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(dd::RoleChoice *roles READ roles CONSTANT)
    Q_PROPERTY(dd::Write *joining READ joining CONSTANT)

public:
    JoinForm();

    /// Takes the root's bare fingerprint too.
    Q_INVOKABLE void join(const QString &invitation);

    RoleChoice *roles() const { return m_roles; }
    Write *joining() const { return m_joining; }

private:
    RoleChoice *m_roles = new RoleChoice(this);
    Write *m_joining = new Write(this, {});
};

} // namespace dd
