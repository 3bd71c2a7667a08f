#include "desktop/shell/commands.h"

#include "desktop/shell/navigation.h"

namespace dd {

namespace {

struct CommandRow {
    Commands::Id id;
    const char *menu;
    const char *title;
    const char *keys = "";
    /// The view that it goes to first, if any.
    Navigation::View view = Navigation::NoView;
};

constexpr const char *ProjectMenu = QT_TRANSLATE_NOOP("dd::Commands", "Project");
constexpr const char *IssueMenu = QT_TRANSLATE_NOOP("dd::Commands", "Issue");
constexpr const char *AgentsMenu = QT_TRANSLATE_NOOP("dd::Commands", "Agents");
constexpr const char *GoMenu = QT_TRANSLATE_NOOP("dd::Commands", "Go");
constexpr const char *ViewMenu = QT_TRANSLATE_NOOP("dd::Commands", "View");
constexpr const char *SecurityMenu = QT_TRANSLATE_NOOP("dd::Commands", "Security");
constexpr const char *HelpMenu = QT_TRANSLATE_NOOP("dd::Commands", "Help");

/// A row with no title has that of its view.
constexpr auto CommandRows = std::to_array<CommandRow>({
    {Commands::Sync, ProjectMenu, QT_TRANSLATE_NOOP("dd::Commands", "Sync now"), "Ctrl+R"},
    {Commands::Import, ProjectMenu, QT_TRANSLATE_NOOP("dd::Commands", "Import issues…")},
    {Commands::Export, ProjectMenu, QT_TRANSLATE_NOOP("dd::Commands", "Export…")},
    {Commands::StatusReport, ProjectMenu, QT_TRANSLATE_NOOP("dd::Commands", "Status report…"), "",
     Navigation::Overview},
    {Commands::RenameProject, ProjectMenu, QT_TRANSLATE_NOOP("dd::Commands", "Rename the project…")},
    {Commands::EditBoard, ProjectMenu, QT_TRANSLATE_NOOP("dd::Commands", "Rename the board…"), "",
     Navigation::Board},
    {Commands::NewBoard, ProjectMenu, QT_TRANSLATE_NOOP("dd::Commands", "New board…"), "", Navigation::Board},
    {Commands::NewLane, ProjectMenu, QT_TRANSLATE_NOOP("dd::Commands", "New lane…"), "", Navigation::Board},
    {Commands::NewGoal, ProjectMenu, QT_TRANSLATE_NOOP("dd::Commands", "New goal…"), "", Navigation::Goals},
    {Commands::LinkRepository, ProjectMenu, QT_TRANSLATE_NOOP("dd::Commands", "Link a repository…"), "",
     Navigation::Repositories},
    {Commands::AddMember, ProjectMenu, QT_TRANSLATE_NOOP("dd::Commands", "Add a gatekeeper…"), "",
     Navigation::People},
    {Commands::Sandbox, ProjectMenu, QT_TRANSLATE_NOOP("dd::Commands", "Save a sandbox kit…"), "",
     Navigation::People},
    {Commands::PutOnServer, ProjectMenu, QT_TRANSLATE_NOOP("dd::Commands", "Put it on a server…")},
    {Commands::Invite, ProjectMenu, QT_TRANSLATE_NOOP("dd::Commands", "Invite someone…"), "",
     Navigation::People},
    {Commands::Approvals, ProjectMenu, QT_TRANSLATE_NOOP("dd::Commands", "Approve from another machine…")},
    {Commands::Unpublished, ProjectMenu, QT_TRANSLATE_NOOP("dd::Commands", "Unpublished writes…")},
    {Commands::ConfirmRemote, ProjectMenu, QT_TRANSLATE_NOOP("dd::Commands", "Moved or copied repository…")},
    {Commands::Settings, ProjectMenu, QT_TRANSLATE_NOOP("dd::Commands", "Settings…"), "Ctrl+,"},
    {Commands::Away, ProjectMenu, QT_TRANSLATE_NOOP("dd::Commands", "Notifications when you are away…")},
    {Commands::SwitchProject, ProjectMenu, QT_TRANSLATE_NOOP("dd::Commands", "Open another project…"),
     "Ctrl+O"},
    {Commands::Quit, ProjectMenu, QT_TRANSLATE_NOOP("dd::Commands", "Quit"), "Ctrl+Q"},
    {Commands::Compose, IssueMenu, QT_TRANSLATE_NOOP("dd::Commands", "New issue…"), "C"},
    {Commands::Undo, IssueMenu, QT_TRANSLATE_NOOP("dd::Commands", "Undo"), "Ctrl+Z"},
    {Commands::EditTitle, IssueMenu, QT_TRANSLATE_NOOP("dd::Commands", "Rename the open issue"), "F2"},
    {Commands::EditBody, IssueMenu, QT_TRANSLATE_NOOP("dd::Commands", "Edit its description"), "E"},
    {Commands::Comment, IssueMenu, QT_TRANSLATE_NOOP("dd::Commands", "Comment on it"), "M"},
    {Commands::Move, IssueMenu, QT_TRANSLATE_NOOP("dd::Commands", "Move it to a lane…"), "S"},
    {Commands::Assign, IssueMenu, QT_TRANSLATE_NOOP("dd::Commands", "Assign it…"), "A"},
    {Commands::Tag, IssueMenu, QT_TRANSLATE_NOOP("dd::Commands", "Tag it…"), "T"},
    {Commands::SetGoal, IssueMenu, QT_TRANSLATE_NOOP("dd::Commands", "Put it in a goal…"), "G"},
    {Commands::SetPriority, IssueMenu, QT_TRANSLATE_NOOP("dd::Commands", "Set its priority…"), "P"},
    {Commands::SetDue, IssueMenu, QT_TRANSLATE_NOOP("dd::Commands", "Set its due date…"), "U"},
    {Commands::SetEstimate, IssueMenu, QT_TRANSLATE_NOOP("dd::Commands", "Estimate it…"), "I"},
    {Commands::Link, IssueMenu, QT_TRANSLATE_NOOP("dd::Commands", "Link it…"), "Shift+L"},
    {Commands::AddChild, IssueMenu, QT_TRANSLATE_NOOP("dd::Commands", "Add a sub-issue…"), "Shift+C"},
    {Commands::ReviewCode, IssueMenu, QT_TRANSLATE_NOOP("dd::Commands", "Review its code"), "D"},
    {Commands::CloseOrReopen, IssueMenu, QT_TRANSLATE_NOOP("dd::Commands", "Close or reopen it"), "Shift+X"},
    {Commands::StartGatekeeper, AgentsMenu,
     QT_TRANSLATE_NOOP("dd::Commands", "Start the gatekeeper on this machine…"), "", Navigation::Agents},
    {Commands::StartAgent, AgentsMenu, QT_TRANSLATE_NOOP("dd::Commands", "Start an agent on this machine…"),
     "", Navigation::Agents},
    {Commands::AskForPlan, AgentsMenu, QT_TRANSLATE_NOOP("dd::Commands", "Ask the gatekeeper for a plan…"),
     "", Navigation::Agents},
    {Commands::PauseAll, AgentsMenu, QT_TRANSLATE_NOOP("dd::Commands", "Pause all agents"), "",
     Navigation::Agents},
    {Commands::StopAll, AgentsMenu, QT_TRANSLATE_NOOP("dd::Commands", "Stop all agents"), "",
     Navigation::Agents},
    {Commands::ResumeAll, AgentsMenu, QT_TRANSLATE_NOOP("dd::Commands", "Resume all agents"), "",
     Navigation::Agents},

    {Commands::GoToInbox, GoMenu, nullptr, "1", Navigation::Inbox},
    {Commands::GoToOverview, GoMenu, nullptr, "2", Navigation::Overview},
    {Commands::GoToBoard, GoMenu, nullptr, "3", Navigation::Board},
    {Commands::GoToList, GoMenu, nullptr, "4", Navigation::List},
    {Commands::GoToGoals, GoMenu, nullptr, "5", Navigation::Goals},
    {Commands::GoToAgents, GoMenu, nullptr, "6", Navigation::Agents},
    {Commands::GoToGraph, GoMenu, nullptr, "7", Navigation::Graph},
    {Commands::GoToTimeline, GoMenu, nullptr, "8", Navigation::Timeline},
    {Commands::GoToRepositories, GoMenu, nullptr, "9", Navigation::Repositories},
    {Commands::GoToPeople, GoMenu, nullptr, "0", Navigation::People},
    {Commands::GoToExposure, GoMenu, nullptr, "", Navigation::Exposure},
    {Commands::GoToSecurity, GoMenu, nullptr, "", Navigation::Security},
    {Commands::Palette, ViewMenu, QT_TRANSLATE_NOOP("dd::Commands", "Search everything…"), "Ctrl+K"},
    {Commands::Filter, ViewMenu, QT_TRANSLATE_NOOP("dd::Commands", "Filter"), "/"},
    {Commands::SaveView, ViewMenu, QT_TRANSLATE_NOOP("dd::Commands", "Save this view…")},
    {Commands::Present, ViewMenu, QT_TRANSLATE_NOOP("dd::Commands", "Back to the present")},
    {Commands::SwitchTheme, ViewMenu, QT_TRANSLATE_NOOP("dd::Commands", "Switch between light and dark")},
    {Commands::Quarantine, SecurityMenu, QT_TRANSLATE_NOOP("dd::Commands", "Take back what one author did"),
     "", Navigation::Security},
    {Commands::PurgeJunk, SecurityMenu, QT_TRANSLATE_NOOP("dd::Commands", "Purge junk…"), "",
     Navigation::Security},
    {Commands::WriteOff, SecurityMenu, QT_TRANSLATE_NOOP("dd::Commands", "Write off what is missing…"), "",
     Navigation::Security},
    {Commands::RegisterSecret, SecurityMenu, QT_TRANSLATE_NOOP("dd::Commands", "Register a secret…"), "",
     Navigation::Security},
    {Commands::SetPassphrase, SecurityMenu, QT_TRANSLATE_NOOP("dd::Commands", "Set a passphrase…"), "",
     Navigation::People},
    {Commands::Succession, SecurityMenu, QT_TRANSLATE_NOOP("dd::Commands", "The founder's successor"), "",
     Navigation::People},
    {Commands::Help, HelpMenu, QT_TRANSLATE_NOOP("dd::Commands", "Keyboard shortcuts"), "?"},
    {Commands::Doctor, HelpMenu, QT_TRANSLATE_NOOP("dd::Commands", "Check this machine…")},
});

bool changesTheOpenIssue(Commands::Id id)
{
    return id >= Commands::EditTitle && id <= Commands::CloseOrReopen && id != Commands::ReviewCode;
}

} // namespace

Commands::Commands(Navigation *navigation) : QObject(navigation), m_navigation(*navigation) {}

QList<CommandValue> Commands::all() const
{
    QList<CommandValue> commands;
    for (const CommandRow &row : CommandRows)
        commands << CommandValue{row.id, tr(row.menu),
                                 row.title ? tr(row.title) : Navigation::titleOf(row.view), row.keys};
    return commands;
}

QList<CommandValue> Commands::withKeys() const
{
    QList<CommandValue> commands = all();
    commands.removeIf([](const CommandValue &command) { return command.keys.isEmpty(); });
    return commands;
}

QList<CommandValue> Commands::everywhere() const
{
    QList<CommandValue> commands = withKeys();
    commands.removeIf([](const CommandValue &command) {
        return (command.id >= EditTitle && command.id <= CloseOrReopen) || command.id == Filter;
    });
    return commands;
}

QList<Choice> Commands::menus() const
{
    QList<Choice> titles;
    for (const CommandValue &command : all()) {
        if (std::ranges::count(titles, command.menu, &Choice::id) == 0)
            titles << Choice{.id = command.menu, .title = command.menu, .opensMenu = true};
    }
    return titles;
}

QVariant Commands::inMenu(const QString &menu) const
{
    QList<Choice> options;
    for (const CommandValue &command : all()) {
        if (command.menu == menu)
            options << Choice{
                .id = QString::number(command.id), .title = command.title, .keys = command.keys};
    }
    return QVariant::fromValue(options);
}

void Commands::run(Id id)
{
    if (const auto *row = std::ranges::find(CommandRows, id, &CommandRow::id);
        row != CommandRows.end() && row->view != Navigation::NoView)
        m_navigation.show(row->view);
    switch (id) {
    case Sync: return m_navigation.project()->sync()->requestAttended();
    case Undo: return m_navigation.undo();
    case Compose: return m_navigation.compose();
    case Present: return m_navigation.setAt({});
    default:
        if (m_navigation.isEditable() || !changesTheOpenIssue(id))
            Q_EMIT triggered(id);
    }
}

bool Commands::press(const QString &keys)
{
    const auto *row = std::ranges::find_if(
        CommandRows, [&](const CommandRow &candidate) { return !keys.isEmpty() && keys == candidate.keys; });
    if (row != CommandRows.end())
        run(row->id);
    return row != CommandRows.end();
}

void CommandHandler::setCommands(Commands *commands)
{
    if (m_commands)
        m_commands->disconnect(this);
    m_commands = commands;
    if (commands) {
        connect(commands, &Commands::triggered, this, [this](Commands::Id id) {
            if (m_enabled && id == m_command)
                Q_EMIT triggered();
        });
    }
    Q_EMIT changed();
}

} // namespace dd
