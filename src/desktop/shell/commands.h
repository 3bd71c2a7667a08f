#pragma once

#include "desktop/binding/values.h"

#include <QObject>
#include <QPointer>
#include <QtQml/qqmlregistration.h>

namespace dd {

class Navigation;

/// A command as the palette, the menus and the help sheet list it.
struct CommandValue {
    Q_GADGET
    QML_VALUE_TYPE(command)
    /// A Commands.Id.
    Q_PROPERTY(int id MEMBER id CONSTANT)
    Q_PROPERTY(QString menu MEMBER menu CONSTANT)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    /// In portable form, such as "Ctrl+K". Empty for none.
    Q_PROPERTY(QString keys MEMBER keys CONSTANT)

public:
    int id = 0;
    QString menu, title, keys;

    bool operator==(const CommandValue &) const = default;
};

/// Everything that the person can ask for by name or by key. Running one first goes to the view that it
/// belongs to. What it does is then either done here, or by the CommandHandler that a view or a dialog
/// declares for it.
class Commands : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use Navigation.commands")
    Q_PROPERTY(QList<dd::CommandValue> all READ all NOTIFY retranslated)
    /// Those that have a shortcut.
    Q_PROPERTY(QList<dd::CommandValue> withKeys READ withKeys NOTIFY retranslated)
    /// Those of them that are about no open issue or list.
    Q_PROPERTY(QList<dd::CommandValue> everywhere READ everywhere NOTIFY retranslated)
    /// The menus, each with its title as its id.
    Q_PROPERTY(QList<dd::Choice> menus READ menus NOTIFY retranslated)

public:
    enum Id : std::uint8_t {
        Sync,
        Import,
        Export,
        StatusReport,
        RenameProject,
        EditBoard,
        NewBoard,
        NewLane,
        NewGoal,
        LinkRepository,
        AddMember,
        Sandbox,
        StartGatekeeper,
        StartAgent,
        AskForPlan,
        PauseAll,
        StopAll,
        ResumeAll,
        PutOnServer,
        Invite,
        Approvals,
        Unpublished,
        ConfirmRemote,
        Settings,
        Away,
        SwitchProject,
        Quit,
        Compose,
        Undo,
        EditTitle,
        EditBody,
        Comment,
        Move,
        Assign,
        Tag,
        SetGoal,
        SetPriority,
        SetDue,
        SetEstimate,
        Link,
        AddChild,
        ReviewCode,
        CloseOrReopen,
        /// One for each Navigation::View, in that order.
        GoToInbox,
        GoToOverview,
        GoToBoard,
        GoToList,
        GoToGoals,
        GoToAgents,
        GoToGraph,
        GoToTimeline,
        GoToRepositories,
        GoToPeople,
        GoToExposure,
        GoToSecurity,
        Palette,
        Filter,
        SaveView,
        Present,
        SwitchTheme,
        Help,
        Doctor,
        Quarantine,
        PurgeJunk,
        WriteOff,
        RegisterSecret,
        SetPassphrase,
        Succession,
        /// These are not listed. They answer a notice or a Problem.
        Join,
        Protect,
    };
    Q_ENUM(Id)

    explicit Commands(Navigation *navigation);

    QList<CommandValue> all() const;
    QList<CommandValue> withKeys() const;
    QList<CommandValue> everywhere() const;
    QList<Choice> menus() const;
    /// A QList<Choice> of one menu's commands, each with the number of its Id.
    Q_INVOKABLE QVariant inMenu(const QString &menu) const;
    Q_INVOKABLE void run(dd::Commands::Id id);
    /// `keys` is in portable form. False if no command has them.
    Q_INVOKABLE bool press(const QString &keys);

Q_SIGNALS:
    void triggered(dd::Commands::Id id);
    void retranslated();

private:
    Navigation &m_navigation;
};

/// Declares, in a view or a dialog, what one command does there.
class CommandHandler : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(dd::Commands *commands READ commands WRITE setCommands NOTIFY changed REQUIRED)
    Q_PROPERTY(dd::Commands::Id command MEMBER m_command NOTIFY changed REQUIRED)
    Q_PROPERTY(bool enabled MEMBER m_enabled NOTIFY changed)

public:
    Commands *commands() const { return m_commands; }
    void setCommands(Commands *commands);

Q_SIGNALS:
    void changed();
    void triggered();

private:
    QPointer<Commands> m_commands;
    Commands::Id m_command = Commands::Help;
    bool m_enabled = true;
};

} // namespace dd
