#pragma once

#include "desktop/binding/listmodel.h"
#include "desktop/shell/catalogue.h"

namespace dd {

/// The catalogue's goals with their progress, with their ids as keys.
class GoalList : public dd::ListModel
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(dd::Catalogue *catalogue READ catalogue WRITE setCatalogue NOTIFY catalogueChanged REQUIRED)

public:
    enum Role : std::uint16_t { NameRole = FirstRole, DescriptionRole, DoneRole, TotalRole, TargetRole };
    Q_ENUM(Role)

    using ListModel::ListModel;

    Catalogue *catalogue() const { return m_catalogue; }
    void setCatalogue(Catalogue *catalogue);

Q_SIGNALS:
    void catalogueChanged();

protected:
    QVariant valueOf(int row, int role) const override;

private:
    void present() { setItems(m_catalogue->goals(), &Goal::id); }

    QPointer<Catalogue> m_catalogue;
};

} // namespace dd
