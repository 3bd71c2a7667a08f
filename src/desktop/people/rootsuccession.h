#pragma once

#include "desktop/binding/controller.h"
#include "desktop/binding/live.h"
#include "desktop/binding/values.h"
#include "desktop/binding/write.h"
#include "service/people/members.h"

namespace dd {

/// Who takes over if the root's key is lost. The root names an owner, and that owner can then take over.
class RootSuccession : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    /// The successor's name and fingerprint. Empty if there is none.
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(QString key READ key NOTIFY changed)
    /// The owners that the person may name, by fingerprint. Only the root has any.
    Q_PROPERTY(QList<dd::Choice> candidates READ candidates NOTIFY changed)
    Q_PROPERTY(bool mayTakeOver READ mayTakeOver NOTIFY changed)
    Q_PROPERTY(dd::Write *naming READ naming CONSTANT)
    Q_PROPERTY(dd::Write *takingOver READ takingOver CONSTANT)

public:
    Q_INVOKABLE void appoint(const QString &key);
    /// `since` is as for TakingPreview.
    Q_INVOKABLE void takeOver(const QString &since);

    QString name() const { return successor().name; }
    QString key() const { return successor().key; }
    QList<Choice> candidates() const;
    bool mayTakeOver() const { return successor().isYou; }
    Write *naming() const { return m_naming; }
    Write *takingOver() const { return m_takingOver; }

Q_SIGNALS:
    void changed();

protected:
    void follow() override;

private:
    MemberInfo successor() const;

    Write *m_naming = new Write(this, {});
    Write *m_takingOver = new Write(this, {});
    Live<std::vector<MemberInfo>> m_members{[this] { Q_EMIT changed(); }};
};

} // namespace dd
