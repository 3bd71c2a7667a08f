#pragma once

#include "desktop/binding/controller.h"
#include "desktop/settings/preferences.h"

namespace dd {

/// A look at the overview, which knows when the person last looked.
class OverviewVisit : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(dd::Preferences *preferences MEMBER m_preferences NOTIFY requestChanged REQUIRED)
    /// The moment to list changes from. It is fixed during a visit, so that reading the list does not empty
    /// it. On the first visit it is three days ago.
    Q_PROPERTY(QString since READ since NOTIFY sinceChanged)
    Q_PROPERTY(bool isFirst READ isFirst NOTIFY sinceChanged)

public:
    OverviewVisit();

    QString since() const { return m_since; }
    bool isFirst() const { return m_since == FirstPeriod; }

Q_SIGNALS:
    void requestChanged();
    void sinceChanged();

protected:
    void follow() override;

private:
    static constexpr const char *FirstPeriod = "3d";

    Preferences *m_preferences = nullptr;
    bool m_isLooking = false;
    QString m_since;
};

} // namespace dd
