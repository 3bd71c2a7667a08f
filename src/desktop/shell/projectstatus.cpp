#include "desktop/shell/projectstatus.h"

#include "desktop/binding/values.h"

namespace dd {

QStringList AlarmValue::hashes() const
{
    QStringList all;
    for (const Digest &line : lines)
        all << qs(toHex(line));
    return all;
}

QList<AlarmValue> ProjectStatus::alarms() const
{
    return valuesOf<AlarmValue>(m_state->alarms);
}

void ProjectStatus::follow()
{
    m_state.follow(project(), statusOf);
}

} // namespace dd
