#pragma once

#include "desktop/binding/controller.h"
#include "desktop/binding/live.h"
#include "desktop/binding/write.h"
#include "desktop/exposure/participantmodel.h"

namespace dd {

/// The exposure map: who stands on which side of the gate, and the warnings. It also takes declarations.
class ExposureZones : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(dd::ParticipantModel *gatekeepers READ gatekeepers CONSTANT)
    Q_PROPERTY(dd::ParticipantModel *people READ people CONSTANT)
    /// Agents and auditors.
    Q_PROPERTY(dd::ParticipantModel *sandboxed READ sandboxed CONSTANT)
    Q_PROPERTY(QStringList warnings READ warnings NOTIFY changed)
    /// The one of those that a passphrase would end, if it is among them.
    Q_PROPERTY(QString unlockedKey READ unlockedKey NOTIFY changed)
    /// Whether the map has been read, and has no warning.
    Q_PROPERTY(bool isSafe READ isSafe NOTIFY changed)
    /// Whether status changes pass the gate with nobody looking.
    Q_PROPERTY(bool approvesStatus READ approvesStatus NOTIFY changed)
    Q_PROPERTY(dd::Write *declaring READ declaring CONSTANT)

public:
    Q_INVOKABLE void declare(const QString &key, bool privateData, bool wayOut);

    ParticipantModel *gatekeepers() const { return m_gatekeepers; }
    ParticipantModel *people() const { return m_people; }
    ParticipantModel *sandboxed() const { return m_sandboxed; }
    QStringList warnings() const;
    QString unlockedKey() const;
    bool isSafe() const { return m_shown.isLoaded() && m_shown->map.warnings.empty(); }
    bool approvesStatus() const { return m_shown->map.autoStatus; }
    Write *declaring() const { return m_declaring; }

Q_SIGNALS:
    void changed();

protected:
    void follow() override;

private:
    struct Shown {
        Exposure map;
        bool isOwner = false;

        bool operator==(const Shown &) const = default;
    };

    void update();

    ParticipantModel *m_gatekeepers = new ParticipantModel(this);
    ParticipantModel *m_people = new ParticipantModel(this);
    ParticipantModel *m_sandboxed = new ParticipantModel(this);
    Write *m_declaring = new Write(this, {});
    Live<Shown> m_shown{[this] { update(); }};
};

} // namespace dd
