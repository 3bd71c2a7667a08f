#include "desktop/shell/checkup.h"

#include "desktop/binding/values.h"

namespace dd {

Problem CheckValue::problem() const
{
    return isFine() ? Problem() : Problem({.message = message, .hint = hint, .remedy = remedy});
}

QString CheckValue::advice() const
{
    if (remedy == Remedy::None)
        return hint;
    return problem().action().isEmpty() ? commandLineAdvice(remedy) : QString();
}

void Checkup::check()
{
    m_checking->run(project(), diagnose, [this](const std::vector<Check> &checks) {
        m_checks = valuesOf<CheckValue>(checks);
        Q_EMIT checksChanged();
    });
}

} // namespace dd
