#pragma once

#include "desktop/binding/write.h"
#include "desktop/shell/projectstatus.h"
#include "desktop/shell/tray.h"

namespace dd {

/// Acts on each new status with nobody looking: it keeps the tray's count, and approves pure status changes
/// where policy lets an owner's window do that.
class Attendant : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(dd::ProjectStatus *status READ status WRITE setStatus NOTIFY inputChanged REQUIRED)
    Q_PROPERTY(dd::Tray *tray MEMBER m_tray NOTIFY inputChanged)
    /// Whether to notify when more needs the person. That is pointless while they are looking at the window.
    Q_PROPERTY(bool notifies MEMBER m_notifies NOTIFY inputChanged)

public:
    ProjectStatus *status() const { return m_status; }
    void setStatus(ProjectStatus *status);

Q_SIGNALS:
    void inputChanged();

private:
    void attend();

    QPointer<ProjectStatus> m_status;
    Tray *m_tray = nullptr;
    bool m_notifies = false;
    Write *m_approval = new Write(this, {});
};

} // namespace dd
