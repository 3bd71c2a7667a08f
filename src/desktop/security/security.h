#pragma once

#include "desktop/binding/values.h"
#include "desktop/binding/write.h"
#include "desktop/security/alarmlistmodel.h"
#include "desktop/shell/projectstatus.h"
#include "service/people/members.h"
#include "service/security/verifying.h"

namespace dd {

/// The project's alarms, the result of verifying it, and the authors whose lines can be quarantined.
class Security : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(dd::ProjectStatus *status MEMBER m_status NOTIFY inputsChanged REQUIRED)
    Q_PROPERTY(dd::AlarmListModel *alarms READ alarms CONSTANT)
    /// "unverified" and then each member, by fingerprint. Revoked members are included.
    Q_PROPERTY(QList<dd::Choice> authors READ authors NOTIFY authorsChanged)
    /// The title of the first of those.
    Q_PROPERTY(QString unverifiedTitle MEMBER m_unverifiedTitle NOTIFY authorsChanged)
    Q_PROPERTY(dd::Write *verifying READ verifying CONSTANT)
    Q_PROPERTY(dd::Write *writingOff READ writingOff CONSTANT)
    /// Whether there is a result, which the rest describe.
    Q_PROPERTY(bool isVerified READ isVerified NOTIFY verificationChanged)
    Q_PROPERTY(dd::AlarmListModel *faults READ faults CONSTANT)
    Q_PROPERTY(int events READ events NOTIFY verificationChanged)
    Q_PROPERTY(int unverified READ unverified NOTIFY verificationChanged)
    Q_PROPERTY(int records READ records NOTIFY verificationChanged)

public:
    Security();

    /// Stops showing an alarm on this machine. That needs no role.
    Q_INVOKABLE void dismiss(const QString &alarmId);
    Q_INVOKABLE void verify();
    Q_INVOKABLE void writeOff(const QString &reason);
    /// For after a repair, which makes the result out of date.
    Q_INVOKABLE void forgetVerification();

    AlarmListModel *alarms() const { return m_alarms; }
    QList<Choice> authors() const;
    Write *dismissing() const { return m_dismissing; }
    Write *verifying() const { return m_verifying; }
    Write *writingOff() const { return m_writingOff; }
    bool isVerified() const { return m_isVerified; }
    AlarmListModel *faults() const { return m_faults; }
    int events() const { return static_cast<int>(m_verification.events); }
    int unverified() const { return static_cast<int>(m_verification.unverified); }
    int records() const { return static_cast<int>(m_verification.records); }

Q_SIGNALS:
    void inputsChanged();
    void authorsChanged();
    void verificationChanged();

protected:
    void follow() override;

private:
    void updateLists();
    void showVerification(const std::optional<Verification> &found);

    ProjectStatus *m_status = nullptr;
    bool m_isVerified = false;
    QString m_unverifiedTitle;
    Verification m_verification;
    AlarmListModel *m_alarms = new AlarmListModel(this);
    AlarmListModel *m_faults = new AlarmListModel(this);
    Write *m_dismissing = new Write(this, {.announcesErrors = true});
    Write *m_verifying = new Write(this, {.announcesErrors = true});
    Write *m_writingOff = new Write(this, {});
    Live<std::vector<MemberInfo>> m_members{[this] { Q_EMIT authorsChanged(); }};
};

} // namespace dd
