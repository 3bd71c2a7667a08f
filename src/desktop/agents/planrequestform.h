#pragma once

#include "desktop/binding/controller.h"
#include "desktop/binding/write.h"

namespace dd {

/// Asks the gatekeeper for a plan, by an issue that is assigned to it, which no agent will therefore take.
class PlanRequestForm : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(dd::Write *asking READ asking CONSTANT)

public:
    Q_INVOKABLE void ask(const QString &title, const QString &details);

    Write *asking() const { return m_asking; }

private:
    Write *m_asking = new Write(this, {.undoable = true});
};

} // namespace dd
