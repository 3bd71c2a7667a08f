#pragma once

#include "desktop/binding/listmodel.h"
#include "service/people/founding.h"

namespace dd {

/// The issues that protecting a board would clear, each with all of its text.
class BaselineModel : public dd::ListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use ProtectForm.issues")

public:
    enum Role : std::uint16_t {
        TitleRole = FirstRole,
        /// The description, and then each comment after its author's name.
        BodyRole,
        LaneRole,
    };
    Q_ENUM(Role)

    using ListModel::ListModel;

    void show(const std::vector<BaselinePreview::Thread> &threads);

protected:
    QVariant valueOf(int row, int role) const override;

private:
    struct Entry {
        QString id, title, body, lane;

        bool operator==(const Entry &) const = default;
    };
};

} // namespace dd
