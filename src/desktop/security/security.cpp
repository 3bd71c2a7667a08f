#include "desktop/security/security.h"

#include "service/security/writeoff.h"

namespace dd {

Security::Security()
{
    connect(this, &Security::inputsChanged, this, &Security::refollow);
}

void Security::follow()
{
    if (m_status)
        connect(m_status, &ProjectStatus::changed, this, &Security::updateLists, Qt::UniqueConnection);
    updateLists();
    if (isActive())
        m_members.follow(project(), listMembers);
    else
        m_members.pause();
}

void Security::updateLists()
{
    if (!m_status)
        return;
    m_alarms->show(m_status->state().alarms, m_status->mayDecide());
    m_faults->show(m_verification.faults, m_status->mayDecide());
}

QList<Choice> Security::authors() const
{
    QList<Choice> choices{{"unverified", m_unverifiedTitle}};
    for (const MemberInfo &member : *m_members) {
        if (!member.isRequest)
            choices << Choice{member.key, member.name};
    }
    return choices;
}

void Security::dismiss(const QString &alarmId)
{
    m_dismissing->run(
        project(), [id = alarmId.toStdString()](Session &session) { return dismissAlarms(session, {id}); });
}

void Security::verify()
{
    m_verifying->run(project(), verifyProject,
                     [this](const Verification &found) { showVerification(found); });
}

void Security::writeOff(const QString &reason)
{
    m_writingOff->run(
        project(), [why = reason.toStdString()](AsPerson person) { return dd::writeOff(person, why); },
        [this] { forgetVerification(); });
}

void Security::forgetVerification()
{
    showVerification(std::nullopt);
}

void Security::showVerification(const std::optional<Verification> &found)
{
    m_isVerified = found.has_value();
    m_verification = found.value_or(Verification());
    updateLists();
    Q_EMIT verificationChanged();
}

} // namespace dd
