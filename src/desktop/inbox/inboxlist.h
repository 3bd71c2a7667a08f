#pragma once

#include "desktop/binding/controller.h"
#include "desktop/inbox/inboxsource.h"
#include "desktop/inbox/pagesource.h"
#include "desktop/shell/allprojects.h"
#include "desktop/shell/projectstatus.h"

namespace dd {

/// The inbox's list: its tabs and filters, the row that is being read, and the rows that are ticked. It has
/// the rows of every project in `projects`. Those that are ticked are all of one.
class InboxList : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(dd::AllProjects *projects READ projects WRITE setProjects NOTIFY projectsChanged)
    /// The project of the chosen rows, or else the list's own; how it stands; and its name, if there are
    /// others.
    Q_PROPERTY(dd::Project *chosenProject READ chosenProject NOTIFY chosenProjectChanged)
    Q_PROPERTY(dd::ProjectStatus *chosenStatus READ chosenStatus NOTIFY chosenProjectChanged)
    Q_PROPERTY(QString chosenName READ chosenName NOTIFY namesChanged)
    Q_PROPERTY(Tab tab READ tab WRITE setTab NOTIFY filterChanged)
    /// Each is the id of one of the choices below, or empty for any.
    Q_PROPERTY(QString kind MEMBER m_kind NOTIFY filterChanged)
    Q_PROPERTY(QString author MEMBER m_author NOTIFY filterChanged)
    Q_PROPERTY(QString goal MEMBER m_goal NOTIFY filterChanged)
    Q_PROPERTY(QString place MEMBER m_onlyPath NOTIFY filterChanged)
    Q_PROPERTY(bool isFiltered READ isFiltered NOTIFY filterChanged)
    Q_PROPERTY(QList<dd::Choice> kinds READ kinds NOTIFY listed)
    Q_PROPERTY(QList<dd::Choice> authors READ authors NOTIFY listed)
    Q_PROPERTY(QList<dd::Choice> goals READ goals NOTIFY listed)
    /// The projects, by their paths. Empty if there is only one.
    Q_PROPERTY(QList<dd::Choice> places READ places NOTIFY namesChanged)
    Q_PROPERTY(int quiet READ quiet NOTIFY listed)
    Q_PROPERTY(int snoozed READ snoozed NOTIFY listed)
    Q_PROPERTY(bool loaded READ isLoaded NOTIFY listed)
    Q_PROPERTY(dd::Problem problem READ problem NOTIFY listed)
    Q_PROPERTY(dd::InboxRowModel *rows READ rows CONSTANT)
    /// The key of the row that is being read.
    Q_PROPERTY(QString current READ current NOTIFY currentChanged)
    Q_PROPERTY(int picked READ picked NOTIFY pickedChanged)

public:
    /// The first three are the shelves of InboxFilter.
    enum Tab : std::uint8_t { NeedsYou, Quiet, Snoozed, History };
    Q_ENUM(Tab)

    InboxList();

    Q_INVOKABLE void choose(const QString &key);
    /// An entry of the chosen project's, by its own key. If that has yet to be listed, it is waited for.
    void chooseEntry(const QString &key);
    Q_INVOKABLE void step(int by);
    Q_INVOKABLE void togglePick(const QString &key);
    /// Every listed row of the chosen project, or none.
    Q_INVOKABLE void pickAll(bool picked);
    Q_INVOKABLE void clearFilters();
    /// History is one project's, so this shows that project.
    Q_INVOKABLE void showHistoryOf(const QString &path);
    void showOnly(ItemKind kind);
    /// The view says which rows it shows.
    Q_INVOKABLE void noteRowsInView(int first, int last);
    /// Takes entries off the list while what the person did with them is being written, and moves on to the
    /// next.
    void takeOff(const Project *project, const QStringList &keys);
    /// Once that has ended. If it failed, they come back, and `row` is read again.
    void settle(const Project *project, const QString &row, bool succeeded);
    /// After a decision on a part of the current entry: it moves on only if nothing of that is left.
    void expectChange() { m_movesOn = true; }

    AllProjects *projects() const { return m_projects; }
    void setProjects(AllProjects *projects);
    Project *chosenProject() const { return m_chosenProject ? m_chosenProject.data() : project(); }
    ProjectStatus *chosenStatus() const;
    QString chosenName() const { return nameOf(chosenProject()); }
    QList<Choice> places() const { return m_places; }
    Tab tab() const { return m_tab; }
    void setTab(Tab tab);
    bool isFiltered() const { return !(m_kind + m_author + m_goal + m_onlyPath).isEmpty(); }
    QList<Choice> kinds() const { return m_selection.kinds; }
    QList<Choice> authors() const { return m_selection.authors; }
    QList<Choice> goals() const { return m_selection.goals; }
    int quiet() const { return m_selection.quiet; }
    int snoozed() const { return m_selection.snoozed; }
    bool isLoaded() const { return !m_sources.empty() && m_sources.front()->isLoaded(); }
    Problem problem() const { return m_sources.empty() ? Problem() : m_sources.front()->problem(); }
    InboxRowModel *rows() const { return m_rows; }
    QString current() const { return m_current; }
    int picked() const { return static_cast<int>(m_picked.size()); }
    PageSource &pages() { return m_pages; }
    /// The keys of the entries that the reading pane is about.
    QStringList chosenKeys() const;

Q_SIGNALS:
    void projectsChanged();
    void chosenProjectChanged();
    void namesChanged();
    void filterChanged();
    void listed();
    void currentChanged();
    void pickedChanged();

protected:
    void follow() override;

private:
    void keepSources();
    InboxSource &sourceOf(const QString &row) const;
    InboxSource &chosenSource() const { return sourceOf(m_picked.isEmpty() ? m_current : *m_picked.begin()); }
    QString nameOf(Project *project) const;
    void select(InboxSource &source) const;
    void showFlags();
    void list();
    void setCurrent(const QString &key);
    void setPicked(const QSet<QString> &keys);
    void showChosen();
    void readAhead();

    Tab m_tab = NeedsYou;
    QString m_kind, m_author, m_goal, m_onlyPath, m_current;
    QPointer<AllProjects> m_projects;
    QPointer<Project> m_chosenProject;
    /// That of the list's own project comes first.
    std::vector<std::unique_ptr<InboxSource>> m_sources;
    int m_sourcesMade = 0;
    QList<Choice> m_places;
    /// Without rows.
    InboxSelection m_selection;
    QSet<QString> m_picked;
    /// Where the current row is, or was before it went.
    int m_place = 0;
    std::pair<int, int> m_inView{0, 0};
    bool m_movesOn = false;
    /// While the projects' first rows come in, and until the person does anything, the top row is the one
    /// that is read.
    QDeadlineTimer m_opening{std::chrono::milliseconds(1500)};
    QStringList m_shownKeys;
    InboxRowModel *m_rows = new InboxRowModel(this);
    PageSource m_pages;
};

} // namespace dd
