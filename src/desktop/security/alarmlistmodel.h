#pragma once

#include "desktop/binding/listmodel.h"
#include "service/alarms/alarms.h"

namespace dd {

/// A list of alarms, or of the faults that verifying found, with what the person may do about each.
class AlarmListModel : public dd::ListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Security has them")

public:
    enum Role : std::uint16_t {
        AlarmIdRole = FirstRole,
        KindRole,
        MessageRole,
        /// The hashes of the lines that a quarantine would take.
        LinesRole,
        MayQuarantineRole,
        MayDismissRole,
        /// A Problem, whose action mends it if a quarantine does not. It has none for someone who may not
        /// decide.
        ProblemRole,
    };
    Q_ENUM(Role)

    using ListModel::ListModel;

    /// `mayDecide` is whether the person is an owner or an approver.
    void show(const std::vector<Alarm> &alarms, bool mayDecide);

protected:
    QVariant valueOf(int row, int role) const override;

private:
    struct Entry {
        QString id, kind, message;
        QStringList lines;
        bool mayQuarantine = false, mayDismiss = false;
        Remedy remedy = Remedy::None;

        bool operator==(const Entry &) const = default;
    };
};

} // namespace dd
