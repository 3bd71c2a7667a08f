#include "desktop/shell/palette.h"

#include "desktop/controls/issuefinder.h"
#include "desktop/text/format.h"

#include <numeric>

namespace dd {

namespace {

QList<PaletteMatch> otherProjectsOf(const AllProjects *all)
{
    QList<PaletteMatch> matches;
    for (const AllProjects::Entry &other : all ? all->entries() : std::vector<AllProjects::Entry>()) {
        if (!other.isOnShow)
            matches << PaletteMatch{.heading = Msg::tr("Go to"),
                                    .title = other.name,
                                    .remark = Msg::tr("Project"),
                                    .kind = PaletteMatch::OtherProject,
                                    .subject = other.path};
    }
    return matches;
}

} // namespace

PaletteSearch::PaletteSearch()
{
    connect(this, &PaletteSearch::inputChanged, this, &PaletteSearch::refollow);
}

void PaletteSearch::follow()
{
    if (!searchesIssues())
        m_issues.clear();
    QList<Project *> projects{project()};
    if (const AllProjects *all = navigation()->projects())
        projects << all->workspace().projects();
    for (Project *one : searchesIssues() ? projects : QList<Project *>()) {
        if (std::ranges::none_of(m_issues, [&](const auto &search) { return search.first == one; }))
            m_issues.emplace_back(std::piecewise_construct, std::tuple(one),
                                  std::tuple([this] { update(); }));
    }
    for (auto &[one, found] : m_issues) {
        if (one)
            found.follow(one, [query = m_text](Session &session) { return findFewIssues(session, query); });
    }
    update();
}

QList<PaletteMatch> PaletteSearch::matchingIssues() const
{
    constexpr qsizetype MostIssues = 7;
    // The projects take turns, so that one with many matches hides no other's.
    std::vector<QList<PaletteMatch>> byProject(m_issues.size());
    qsizetype count = 0;
    for (std::size_t turn = 0; turn < MostIssues; ++turn) {
        for (auto list = byProject.begin(); const auto &[one, found] : m_issues) {
            if (one && found.problem() == Problem() && turn < found->size() && count++ < MostIssues) {
                const IssueSummary &issue = found->at(turn);
                *list << PaletteMatch{.heading = issue.ref,
                                      .title = issue.title,
                                      .remark = m_issues.size() == 1 ? issue.lane
                                                                     : navigation()->projects()->nameOf(one),
                                      .kind = PaletteMatch::Issue,
                                      .subject = issue.id,
                                      .project = one};
            }
            ++list;
        }
    }
    return std::accumulate(byProject.begin(), byProject.end(), QList<PaletteMatch>());
}

QList<PaletteMatch> PaletteSearch::matchingActions() const
{
    QList<PaletteMatch> actions =
        searchesIssues() ? otherProjectsOf(navigation()->projects()) : QList<PaletteMatch>();
    for (const CommandValue &command : navigation()->commands()->all())
        actions << PaletteMatch{.heading = command.menu,
                                .title = command.title,
                                .remark = Format::keys(command.keys),
                                .command = static_cast<Commands::Id>(command.id)};
    for (const BoardValue &board : navigation()->catalogue()->boardValues())
        actions << PaletteMatch{.heading = Navigation::titleOf(Navigation::Board),
                                .title = board.shownTitle(),
                                .kind = PaletteMatch::Board,
                                .subject = board.id};
    const QStringList words = m_text.split(u' ');
    actions.removeIf([&](const PaletteMatch &action) {
        const QString text = action.heading + u' ' + action.title +
                             (action.kind == PaletteMatch::OtherProject ? u' ' + action.remark : QString());
        return !std::ranges::all_of(
            words, [&](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
    });
    return actions;
}

void PaletteSearch::update()
{
    constexpr qsizetype MostRows = 11;
    const QList<PaletteMatch> issues = matchingIssues();
    QList<PaletteMatch> matches;
    if (isActive())
        matches = matchingActions().mid(0, MostRows - issues.size()) + issues;
    if (std::exchange(m_matches, matches) != matches)
        Q_EMIT matchesChanged();
}

void PaletteSearch::pick(int row)
{
    if (row < 0 || row >= m_matches.size())
        return;
    const PaletteMatch match = m_matches[row];
    Q_EMIT picked();
    switch (match.kind) {
    case PaletteMatch::Command: return navigation()->commands()->run(match.command);
    case PaletteMatch::Board: return navigation()->showBoard(match.subject);
    case PaletteMatch::OtherProject: return navigation()->projects()->workspace().open(match.subject);
    case PaletteMatch::Issue:
        return match.project == project()
                   ? navigation()->open(match.subject)
                   : navigation()->projects()->workspace().visit(match.project, {.issue = match.subject});
    }
}

} // namespace dd
