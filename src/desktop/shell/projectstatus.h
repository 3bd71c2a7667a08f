#pragma once

#include "desktop/binding/controller.h"
#include "desktop/binding/live.h"
#include "service/project/status.h"

namespace dd {

struct AlarmValue : Alarm {
    Q_GADGET
    QML_VALUE_TYPE(alarm)
    Q_PROPERTY(QString id READ idText CONSTANT)
    Q_PROPERTY(QString kind MEMBER kind CONSTANT)
    Q_PROPERTY(QString message MEMBER message CONSTANT)
    /// The hashes of the lines that a quarantine would deal with it by.
    Q_PROPERTY(QStringList lines READ hashes CONSTANT)

public:
    QString idText() const { return QString::fromStdString(id); }
    QStringList hashes() const;
};

/// How the project stands, and what the person may do in it.
class ProjectStatus : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use Navigation.status")
    Q_PROPERTY(bool loaded READ isLoaded NOTIFY changed)
    Q_PROPERTY(dd::Problem problem READ problem NOTIFY changed)
    /// The person's name, and their key's fingerprint if they have one.
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(QString key READ key NOTIFY changed)
    Q_PROPERTY(bool hasPassphrase READ hasPassphrase NOTIFY changed)
    Q_PROPERTY(bool isProtected READ isProtected NOTIFY changed)
    /// These four are each a reason why the person cannot use the gate.
    Q_PROPERTY(bool isUnprotected READ isUnprotected NOTIFY changed)
    Q_PROPERTY(bool isUnjoined READ isUnjoined NOTIFY changed)
    Q_PROPERTY(bool awaitsEnrolment READ awaitsEnrolment NOTIFY changed)
    Q_PROPERTY(bool isRevoked READ isRevoked NOTIFY changed)
    Q_PROPERTY(bool mayDecide READ mayDecide NOTIFY changed)
    Q_PROPERTY(bool isOwner READ isOwner NOTIFY changed)
    Q_PROPERTY(bool isRoot READ isRoot NOTIFY changed)
    Q_PROPERTY(int unpublished READ unpublished NOTIFY changed)
    Q_PROPERTY(bool isOnlyHere READ isOnlyHere NOTIFY changed)
    /// Empty while there is none.
    Q_PROPERTY(QString approvalsRemote READ approvalsRemote NOTIFY changed)
    /// How many items of the inbox need a person, and how many of them are requests to join.
    Q_PROPERTY(int needsPerson READ needsPerson NOTIFY changed)
    Q_PROPERTY(int requests READ requests NOTIFY changed)
    Q_PROPERTY(QList<dd::AlarmValue> alarms READ alarms NOTIFY changed)

public:
    using Controller::Controller;

    const ProjectState &state() const { return *m_state; }
    bool isLoaded() const { return m_state.isLoaded(); }
    Problem problem() const { return m_state.problem(); }
    QString name() const { return m_state->name; }
    QString key() const { return m_state->key; }
    bool hasPassphrase() const { return m_state->hasPassphrase; }
    bool isProtected() const { return m_state->protection == Protection::Protected; }
    bool isUnprotected() const { return isLoaded() && m_state->protection == Protection::Unprotected; }
    bool isUnjoined() const { return m_state->protection == Protection::Unjoined; }
    bool awaitsEnrolment() const
    {
        return isProtected() && m_state->role == Role::None && !isRevoked() && !key().isEmpty();
    }
    bool isRevoked() const { return m_state->isRevoked; }
    bool mayDecide() const { return isPerson(m_state->role); }
    bool isOwner() const { return m_state->role == Role::Owner; }
    bool isRoot() const { return isProtected() && m_state->key == m_state->root; }
    int unpublished() const { return m_state->unpublished; }
    bool isOnlyHere() const { return m_state->isOnlyHere; }
    QString approvalsRemote() const { return m_state->approvals.remote; }
    int needsPerson() const { return static_cast<int>(m_state->needsPerson); }
    int requests() const { return static_cast<int>(m_state->requests); }
    QList<AlarmValue> alarms() const;

Q_SIGNALS:
    void changed();

protected:
    void follow() override;

private:
    Live<ProjectState> m_state{[this] { Q_EMIT changed(); }, 60};
};

} // namespace dd
