#pragma once

#include "desktop/settings/preferences.h"
#include "desktop/shell/allprojects.h"
#include "desktop/shell/catalogue.h"
#include "desktop/shell/commands.h"
#include "desktop/shell/projectstatus.h"
#include "desktop/shell/savedviews.h"

#include <QPointF>

namespace dd {

/// Where the person is in an open project, and what they have chosen. Every view is given it, and reaches the
/// project, its status, its catalogue and the commands through it.
class Navigation : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    /// Where the last view and board are remembered, if anywhere.
    Q_PROPERTY(dd::Preferences *preferences MEMBER m_preferences NOTIFY preferencesChanged)
    /// The person's projects, if the window has any others to offer.
    Q_PROPERTY(dd::AllProjects *projects READ projects WRITE setProjects NOTIFY preferencesChanged)
    Q_PROPERTY(dd::ProjectStatus *status READ status CONSTANT)
    Q_PROPERTY(dd::Catalogue *catalogue READ catalogue CONSTANT)
    Q_PROPERTY(dd::Commands *commands READ commands CONSTANT)
    Q_PROPERTY(dd::SavedViews *savedViews READ savedViews CONSTANT)

    Q_PROPERTY(View view READ view NOTIFY viewChanged)
    /// The board that the board view shows.
    Q_PROPERTY(dd::BoardValue board READ board NOTIFY boardChanged)
    /// The issue in the panel, by ref or id; and its id, once the panel has found it.
    Q_PROPERTY(QString openIssue READ openIssue NOTIFY panelChanged)
    Q_PROPERTY(QString openId MEMBER m_openId NOTIFY openIdChanged)
    Q_PROPERTY(bool showsPanel READ showsPanel NOTIFY panelChanged)
    /// An issue, a goal or a commit whose code fills the window.
    Q_PROPERTY(QString reviewed READ reviewed WRITE review NOTIFY panelChanged)
    /// A past moment. While it is set, nothing can be changed.
    Q_PROPERTY(QString at READ at WRITE setAt NOTIFY atChanged)
    Q_PROPERTY(bool editable READ isEditable NOTIFY atChanged)
    Q_PROPERTY(QString query READ query WRITE setQuery NOTIFY queryChanged)
    /// The title of the figure that led to the issues on show, if one did. `fullQuery` narrows the query to
    /// those.
    Q_PROPERTY(QString pinnedTitle READ pinnedTitle NOTIFY queryChanged)
    Q_PROPERTY(QString fullQuery READ fullQuery NOTIFY queryChanged)
    /// The ids of the selected issues.
    Q_PROPERTY(QStringList selection READ selection WRITE select NOTIFY selectionChanged)

public:
    enum View : std::uint8_t {
        Inbox,
        Overview,
        Board,
        List,
        Goals,
        Agents,
        Graph,
        Timeline,
        /// From here on they are for set-up and security.
        Repositories,
        People,
        Exposure,
        Security,
        NoView
    };
    Q_ENUM(View)

    /// As `--view` and the saved preferences spell them, in the order of View.
    static QStringList viewNames();
    static std::optional<View> viewNamed(const QString &name);
    static QString titleOf(View view);

    Navigation();

    /// Goes to where the command line says, or else to the project's Destination, or else to where the person
    /// last was. Each may be empty.
    Q_INVOKABLE void begin(const QString &viewName, const QString &issue);
    Q_INVOKABLE void show(dd::Navigation::View view);
    /// Any other text only leaves the code, as showing the present view does.
    Q_INVOKABLE void showNamed(const QString &viewName);
    /// Shows another project in the present view. From the inbox, which is every project's, it shows its
    /// overview.
    Q_INVOKABLE void showProject(const QString &path);
    Q_INVOKABLE void showBoard(const QString &board);
    /// Shows the list with only these issues. `refs` are separated by commas.
    Q_INVOKABLE void showIssues(const QString &title, const QString &refs);
    Q_INVOKABLE void unpin();
    /// Opens an issue in the panel. With none, it closes the panel.
    Q_INVOKABLE void open(const QString &issue);
    Q_INVOKABLE void toggle(const QString &issue);
    /// Escape: leaves the code, or else the selection, the panel or the past.
    Q_INVOKABLE void backOut();
    /// Asks for the New issue dialog, if issues can be filed now. By default the lane is the board's first.
    Q_INVOKABLE void compose(const QString &lane = {}, const QString &parent = {});

    /// Asks for the menu of an issue, at a point in the window.
    Q_INVOKABLE void offerMenu(const QString &issue, QPointF at) { Q_EMIT menuRequested(issue, at); }

    Preferences *preferences() const { return m_preferences; }
    AllProjects *projects() const { return m_projects; }
    void setProjects(AllProjects *projects) { m_projects = projects; }
    /// The entry of the inbox, and the issue beside it, that `begin` was sent to. It gives them once.
    /// `tab` is an InboxList::Tab.
    Q_INVOKABLE void showInInbox(const QString &entry, int tab);
    Destination takeInboxPlace() { return std::exchange(m_inboxPlace, {}); }
    /// In the inbox, it is about the last step in any project.
    void undo();
    ProjectStatus *status() const { return m_status; }
    Catalogue *catalogue() const { return m_catalogue; }
    Commands *commands() const { return m_commands; }
    SavedViews *savedViews() const { return m_savedViews; }
    View view() const { return m_view; }
    BoardValue board() const;
    /// As `showBoard`, without leaving the view.
    void chooseBoard(const QString &board);
    QString openIssue() const { return m_openIssue; }
    QString openId() const { return m_openId; }
    bool showsPanel() const;
    QString reviewed() const { return m_reviewed; }
    void review(const QString &subject);
    QString at() const { return m_at; }
    void setAt(const QString &moment);
    bool isEditable() const { return m_at.isEmpty(); }
    QString query() const { return m_query; }
    void setQuery(const QString &query);
    const ListArrangement &arrangement() const { return m_arrangement; }
    void arrange(const ListArrangement &arrangement);
    QString pinnedTitle() const { return m_pinnedTitle; }
    QString fullQuery() const;
    QStringList selection() const { return m_selection; }
    void select(const QStringList &issues);

Q_SIGNALS:
    void preferencesChanged();
    void inboxPlaceRequested();
    void viewChanged();
    void boardChanged();
    void panelChanged();
    void openIdChanged();
    void atChanged();
    void queryChanged();
    void arrangementChanged();
    void selectionChanged();
    void menuRequested(const QString &issue, QPointF at);
    void composeRequested(const QString &lane, const QString &parent);
    /// Asks the graph to centre on an issue.
    void graphRequested(const QString &issue, const QString &title);

protected:
    void follow() override;

private:
    void applyRemedy(Remedy remedy);
    void remember(const QString &key, const QString &value);

    Preferences *m_preferences = nullptr;
    AllProjects *m_projects = nullptr;
    Destination m_inboxPlace;
    ProjectStatus *m_status = new ProjectStatus(this);
    Catalogue *m_catalogue = new Catalogue(this);
    Commands *m_commands = new Commands(this);
    SavedViews *m_savedViews = new SavedViews(this);
    View m_view = NoView;
    QString m_chosenBoard, m_openIssue, m_openId, m_reviewed, m_at, m_query, m_pinnedTitle;
    std::optional<QString> m_pinnedRefs;
    ListArrangement m_arrangement;
    QStringList m_selection;
};

} // namespace dd
