#include "desktop/shell/navigation.h"

namespace dd {

QStringList Navigation::viewNames()
{
    return {"inbox", "overview", "board",        "list",   "goals",    "agents",
            "graph", "timeline", "repositories", "people", "exposure", "security"};
}

std::optional<Navigation::View> Navigation::viewNamed(const QString &name)
{
    const qsizetype place = viewNames().indexOf(name);
    return place < 0 ? std::nullopt : std::optional(static_cast<View>(place));
}

QString Navigation::titleOf(View view)
{
    return QStringList{tr("Inbox"),        tr("Overview"), tr("Board"),         tr("List"),
                       tr("Goals"),        tr("Agents"),   tr("Graph"),         tr("Timeline"),
                       tr("Repositories"), tr("People"),   tr("Who sees what"), tr("Security")}
        .value(view);
}

Navigation::Navigation()
{
    connect(m_catalogue, &Catalogue::boardsChanged, this, &Navigation::boardChanged);
}

void Navigation::follow()
{
    m_status->setProject(project());
    m_catalogue->setProject(project());
    connect(project(), &Project::remedyRequested, this, &Navigation::applyRemedy, Qt::UniqueConnection);
    // The language is one of them.
    if (m_preferences)
        connect(m_preferences, &Preferences::changed, m_commands, &Commands::retranslated,
                Qt::UniqueConnection);
}

void Navigation::remember(const QString &key, const QString &value)
{
    if (m_preferences)
        m_preferences->setForProject(key, value);
}

void Navigation::begin(const QString &viewName, const QString &issue)
{
    const auto remembered = [this](const QString &key) {
        return m_preferences ? m_preferences->projectValue(key).toString() : QString();
    };
    chooseBoard(remembered("board"));
    const Destination destination = project()->takeDestination();
    m_inboxPlace = destination;
    open(issue.isEmpty() ? destination.issue : issue);
    const View usual = m_openIssue.isEmpty() ? viewNamed(remembered("view")).value_or(Board) : Board;
    m_view = viewNamed(viewName.isEmpty() ? destination.view : viewName).value_or(usual);
    Q_EMIT viewChanged();
    Q_EMIT panelChanged();
    // Once the dialogs are there.
    QTimer::singleShot(0, this, [this, destination] {
        if (destination.remedy != Remedy::None)
            Q_EMIT project()->remedyRequested(destination.remedy);
        if (destination.undoes)
            project()->undo();
    });
}

void Navigation::undo()
{
    Project *last = m_projects && m_view == Inbox ? m_projects->workspace().lastActedIn() : nullptr;
    if (last && last != project())
        m_projects->workspace().visit(last, {.view = "inbox", .undoes = true});
    else
        project()->undo();
}

void Navigation::showInInbox(const QString &entry, int tab)
{
    m_inboxPlace = {.entry = entry, .tab = tab};
    // An inbox that is not there yet takes its place when it is made.
    Q_EMIT inboxPlaceRequested();
    show(Inbox);
}

void Navigation::show(View view)
{
    review({});
    if (view != m_view)
        select({});
    // In the inbox the panel is only ever about the relay on show.
    if (view == Inbox && view != m_view)
        open({});
    const bool canShowThePast = view == Board || view == List || view == Graph || view == Timeline;
    if (!canShowThePast)
        setAt({});
    if (view != List)
        unpin();
    if (std::exchange(m_view, view) != view) {
        Q_EMIT viewChanged();
        Q_EMIT panelChanged();
    }
    remember("view", viewNames().value(view));
}

void Navigation::showNamed(const QString &viewName)
{
    show(viewNamed(viewName).value_or(m_view));
}

BoardValue Navigation::board() const
{
    const std::vector<BoardSummary> &boards = m_catalogue->boards();
    auto found = std::ranges::find(boards, m_chosenBoard, &BoardSummary::id);
    if (found == boards.end())
        found = std::ranges::find(boards, false, &BoardSummary::closed);
    return found == boards.end() ? BoardValue() : BoardValue{*found};
}

void Navigation::chooseBoard(const QString &board)
{
    if (std::exchange(m_chosenBoard, board) != board)
        Q_EMIT boardChanged();
}

void Navigation::showProject(const QString &path)
{
    const View view = m_view == Inbox ? Overview : m_view;
    path == project()->path() ? show(view) : m_projects->show(path, viewNames().value(view));
}

void Navigation::showBoard(const QString &board)
{
    chooseBoard(board);
    remember("board", board);
    show(Board);
}

void Navigation::showIssues(const QString &title, const QString &refs)
{
    show(List);
    m_query.clear();
    m_pinnedTitle = title;
    m_pinnedRefs = refs;
    Q_EMIT queryChanged();
}

void Navigation::unpin()
{
    m_pinnedTitle.clear();
    if (std::exchange(m_pinnedRefs, std::nullopt))
        Q_EMIT queryChanged();
}

void Navigation::setQuery(const QString &query)
{
    if (std::exchange(m_query, query) != query)
        Q_EMIT queryChanged();
}

void Navigation::arrange(const ListArrangement &arrangement)
{
    if (std::exchange(m_arrangement, arrangement) != arrangement)
        Q_EMIT arrangementChanged();
}

QString Navigation::fullQuery() const
{
    return m_pinnedRefs ? m_query + " ref:" + (m_pinnedRefs->isEmpty() ? "none" : *m_pinnedRefs) : m_query;
}

void Navigation::open(const QString &issue)
{
    m_reviewed.clear();
    m_openIssue = issue;
    Q_EMIT panelChanged();
}

bool Navigation::showsPanel() const
{
    return !m_openIssue.isEmpty() && m_reviewed.isEmpty() && m_view != People && m_view != Exposure &&
           m_view != Security;
}

void Navigation::review(const QString &subject)
{
    if (std::exchange(m_reviewed, subject) != subject)
        Q_EMIT panelChanged();
}

void Navigation::setAt(const QString &moment)
{
    if (std::exchange(m_at, moment) != moment)
        Q_EMIT atChanged();
}

void Navigation::select(const QStringList &issues)
{
    if (std::exchange(m_selection, issues) != issues)
        Q_EMIT selectionChanged();
}

void Navigation::toggle(const QString &issue)
{
    if (!m_selection.removeOne(issue))
        m_selection << issue;
    Q_EMIT selectionChanged();
}

void Navigation::backOut()
{
    if (!m_reviewed.isEmpty())
        review({});
    else if (!m_selection.isEmpty())
        select({});
    else if (!m_openIssue.isEmpty())
        open({});
    else
        setAt({});
}

void Navigation::compose(const QString &lane, const QString &parent)
{
    const QList<Choice> lanes = m_catalogue->laneChoices();
    if (!isEditable() || lanes.isEmpty())
        return;
    const BoardValue shown = board();
    const auto ordinary =
        std::ranges::find_if(shown.lanes, [](const LaneSummary &one) { return !one.backlog; });
    const QString first = shown.closed || ordinary == shown.lanes.end() ? lanes.first().id : ordinary->id;
    Q_EMIT composeRequested(lane.isEmpty() ? first : lane, parent);
}

void Navigation::applyRemedy(Remedy remedy)
{
    switch (remedy) {
    case Remedy::AskForInvitation:
    case Remedy::JoinInstead:
    case Remedy::JoinProject:
    case Remedy::PinRoot:
    case Remedy::PinRootAgain:
    case Remedy::RequestEnrolment: return m_commands->run(Commands::Join);
    case Remedy::ProtectProject: return m_commands->run(Commands::Protect);
    case Remedy::ConfirmRemote: return m_commands->run(Commands::ConfirmRemote);
    case Remedy::PutOnServer: return m_commands->run(Commands::PutOnServer);
    case Remedy::SetApprovals: return m_commands->run(Commands::Approvals);
    case Remedy::DecideRelay: return show(Inbox);
    case Remedy::WriteOff: return m_commands->run(Commands::WriteOff);
    case Remedy::Purge: return m_commands->run(Commands::PurgeJunk);
    case Remedy::SetPassphrase: return m_commands->run(Commands::SetPassphrase);
    case Remedy::ListUnpublished: return m_commands->run(Commands::Unpublished);
    case Remedy::Sync: return m_commands->run(Commands::Sync);
    case Remedy::FetchBoard:
    case Remedy::FetchCommit: return project()->mirrors()->refresh({});
    case Remedy::AddMember:
    case Remedy::ChangeRole:
    case Remedy::ListMembers: return show(People);
    case Remedy::ListAlarms:
    case Remedy::Verify: return show(Security);
    case Remedy::ListDecisions: return show(Inbox);
    case Remedy::ListGoals: return show(Goals);
    case Remedy::ListRepositories: return show(Repositories);
    default: return;
    }
}

} // namespace dd
