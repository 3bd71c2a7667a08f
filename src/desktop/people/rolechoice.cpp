#include "desktop/people/rolechoice.h"

#include "desktop/people/roles.h"

namespace dd {

void RoleChoice::offer(std::vector<Role> roles, Role first)
{
    m_offered = std::move(roles);
    m_role = first;
    Q_EMIT offeredChanged();
    Q_EMIT changed();
}

void RoleChoice::pick(const QString &name)
{
    const Role picked = roleNamed(name.toStdString());
    if (std::ranges::count(m_offered, picked) == 0)
        return;
    m_role = picked;
    Q_EMIT changed();
}

QList<Choice> RoleChoice::offered() const
{
    QList<Choice> choices;
    for (const Role each : m_offered)
        choices << Choice{qs(nameOf(each)), Roles::title(qs(nameOf(each)))};
    return choices;
}

} // namespace dd
