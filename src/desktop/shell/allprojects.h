#pragma once

#include "desktop/binding/listmodel.h"
#include "desktop/project/workspace.h"
#include "desktop/settings/preferences.h"
#include "desktop/shell/tray.h"

namespace dd {

/// Every project of the person's, by name, with what waits in each and what is wrong with it. A row's key is
/// the project's path. It keeps them open, and keeps the tray's count.
class AllProjects : public dd::ListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(int waiting READ waiting NOTIFY rowsChanged)
    Q_PROPERTY(int alarms READ alarms NOTIFY rowsChanged)
    Q_PROPERTY(bool hasTroubleForInbox READ hasTroubleForInbox NOTIFY rowsChanged)
    /// Whether to notify when more needs the person. That is pointless while they are looking at the window.
    Q_PROPERTY(bool notifies MEMBER m_notifies NOTIFY notifiesChanged)

public:
    enum Role : std::uint16_t {
        NameRole = FirstRole,
        WaitingRole,
        AlarmsRole,
        /// Why its part of the inbox may be incomplete, and an icon for that. Empty if all is well.
        TroubleRole,
        TroubleIconRole,
        /// Whether that is only a passphrase, for which `mend` asks.
        IsLockedRole,
        /// Whether the inbox has room to say so. The sidebar marks them all.
        IsInInboxRole,
        IsOnShowRole
    };
    Q_ENUM(Role)

    /// Call once. `tray` may be null. `opening` is the path that the workspace is about to show, if that is
    /// known.
    void attach(Workspace *workspace, Preferences *preferences, Tray *tray, const QString &opening = {});

    /// Shows the project in that view, or says why it cannot be opened.
    Q_INVOKABLE void show(const QString &path, const QString &view);
    /// Unlocks the project, or else shows it, with its own notices.
    Q_INVOKABLE void mend(const QString &path);
    /// Takes it out of the window until it is opened again. Nothing is deleted.
    Q_INVOKABLE void remove(const QString &path);

    Workspace &workspace() const { return *m_workspace; }
    /// Its name, with its folder if another has the same.
    Q_INVOKABLE QString nameOf(dd::Project *project) const;
    int waiting() const;
    int alarms() const;
    bool hasTroubleForInbox() const;

    struct Entry {
        QString path, name;
        int waiting = 0, alarms = 0;
        QString trouble, icon;
        bool isLocked = false, isOnShow = false, mayDecide = false, isInInbox = false;

        bool operator==(const Entry &) const = default;
    };
    const std::vector<Entry> &entries() const { return m_entries; }

Q_SIGNALS:
    void notifiesChanged();

protected:
    QVariant valueOf(int row, int role) const override;

private:
    Project *openAt(const QString &path) const;
    void followProjects();
    void openKnown();
    void update();
    void tellTray();

    Workspace *m_workspace = nullptr;
    Preferences *m_preferences = nullptr;
    Tray *m_tray = nullptr;
    bool m_notifies = false;
    std::vector<Entry> m_entries;
    QTimer m_retrying, m_telling;
};

} // namespace dd
