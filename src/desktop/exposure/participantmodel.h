#pragma once

#include "desktop/binding/listmodel.h"
#include "service/security/exposure.h"

namespace dd {

/// A participant as its card on the exposure map shows it.
struct ParticipantValue : Exposure::Participant {
    Q_GADGET
    QML_VALUE_TYPE(participant)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString key MEMBER key CONSTANT)
    Q_PROPERTY(bool declared MEMBER declared CONSTANT)
    Q_PROPERTY(bool privateData MEMBER privateData CONSTANT)
    Q_PROPERTY(bool wayOut MEMBER wayOut CONSTANT)
    Q_PROPERTY(bool untrustedInput MEMBER untrustedInput CONSTANT)
    Q_PROPERTY(bool exposed MEMBER exposed CONSTANT)
    /// What its kit gives it.
    Q_PROPERTY(QString grants READ grantsText CONSTANT)
    /// Whether the person may declare for it: members do for themselves, and owners for anyone.
    Q_PROPERTY(bool mayDeclare MEMBER mayDeclare CONSTANT)

public:
    bool mayDeclare = false;

    QString grantsText() const { return grants.join(u' '); }

    bool operator==(const ParticipantValue &) const = default;
};

/// The participants in one zone of the map. The key is the fingerprint.
class ParticipantModel : public dd::ListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("ExposureZones has them")

public:
    enum Role : std::uint16_t { WhoRole = FirstRole };
    Q_ENUM(Role)

    using ListModel::ListModel;

    void show(const std::vector<ParticipantValue> &all) { setItems(all, &ParticipantValue::key); }
    const ParticipantValue &at(int row) const { return itemAt<ParticipantValue>(row); }

protected:
    QVariant valueOf(int row, int /*role*/) const override { return QVariant::fromValue(at(row)); }
};

} // namespace dd
