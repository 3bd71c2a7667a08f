#pragma once

#include "desktop/binding/controller.h"
#include "desktop/binding/write.h"
#include "desktop/people/rolechoice.h"
#include "service/people/members.h"

namespace dd {

/// Enrols, changes or revokes one member or request. It keeps the member as it was when it was chosen, so a
/// sync cannot change whom an open dialog is about.
class MemberForm : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use People.chosen")
    Q_PROPERTY(QString key READ key NOTIFY changed)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(bool isRequest READ isRequest NOTIFY changed)
    /// The name of the role that a request asks for.
    Q_PROPERTY(QString wanted READ wanted NOTIFY changed)
    Q_PROPERTY(dd::RoleChoice *roles READ roles CONSTANT)
    Q_PROPERTY(dd::Write *enrolling READ enrolling CONSTANT)
    Q_PROPERTY(dd::Write *revoking READ revoking CONSTANT)

public:
    using Controller::Controller;

    void begin(const MemberInfo &member);
    /// Gives it the role chosen in `roles`.
    Q_INVOKABLE void enrol(const QString &asName);
    /// `since` is as for TakingPreview.
    Q_INVOKABLE void revoke(const QString &since = {});

    QString key() const { return m_member.key; }
    QString name() const { return m_member.name; }
    bool isRequest() const { return m_member.isRequest; }
    QString wanted() const { return qs(nameOf(m_member.role)); }
    RoleChoice *roles() const { return m_roles; }
    Write *enrolling() const { return m_enrolling; }
    Write *revoking() const { return m_revoking; }

Q_SIGNALS:
    void changed();

private:
    MemberInfo m_member;
    RoleChoice *m_roles = new RoleChoice(this);
    Write *m_enrolling = new Write(this, {});
    Write *m_revoking = new Write(this, {});
};

} // namespace dd
