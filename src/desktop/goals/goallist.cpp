#include "desktop/goals/goallist.h"

namespace dd {

void GoalList::setCatalogue(Catalogue *catalogue)
{
    if (m_catalogue)
        m_catalogue->disconnect(this);
    m_catalogue = catalogue;
    Q_EMIT catalogueChanged();
    if (!catalogue)
        return;
    connect(catalogue, &Catalogue::goalsChanged, this, &GoalList::present);
    present();
}

QVariant GoalList::valueOf(int row, int role) const
{
    const auto &goal = itemAt<Goal>(row);
    switch (role) {
    case NameRole: return goal.name;
    case DescriptionRole: return goal.description;
    case DoneRole: return goal.done;
    case TotalRole: return goal.total;
    case TargetRole: return goal.target;
    default: return {};
    }
}

} // namespace dd
