#pragma once

#include "desktop/shell/navigation.h"

namespace dd {

/// The base of a controller that reads or changes where the person is: the query, the selection, the board.
class NavigatedController : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use one of its subclasses")
    Q_PROPERTY(
        dd::Navigation *navigation READ navigation WRITE setNavigation NOTIFY navigationChanged REQUIRED)

public:
    using Controller::Controller;

    Navigation *navigation() const { return m_navigation; }
    /// Call it once, before any other method.
    void setNavigation(Navigation *navigation);

Q_SIGNALS:
    void navigationChanged();

protected:
    /// Connects to the navigation's signals, once there is one.
    virtual void attach() {}
    bool hasInputs() const override { return m_navigation; }

private:
    QPointer<Navigation> m_navigation;
};

} // namespace dd
