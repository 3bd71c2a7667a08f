#include "desktop/shell/palette.h"

#include "desktop/controls/issuefinder.h"
#include "desktop/text/format.h"

namespace dd {

PaletteSearch::PaletteSearch()
{
    connect(this, &PaletteSearch::inputChanged, this, &PaletteSearch::refollow);
}

void PaletteSearch::follow()
{
    if (searchesIssues())
        m_issues.follow(project(),
                        [query = m_text](Session &session) { return findFewIssues(session, query); });
    else
        m_issues.pause();
    update();
}

QList<PaletteMatch> PaletteSearch::matchingActions() const
{
    QList<PaletteMatch> actions;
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
        const QString text = action.heading + u' ' + action.title;
        return !std::ranges::all_of(
            words, [&](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
    });
    return actions;
}

void PaletteSearch::update()
{
    constexpr qsizetype MostRows = 11;
    QList<PaletteMatch> issues, matches;
    if (searchesIssues() && m_issues.problem() == Problem()) {
        for (const IssueSummary &issue : *m_issues)
            issues << PaletteMatch{issue.ref, issue.title, issue.lane, PaletteMatch::Issue, issue.id};
    }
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
    case PaletteMatch::Issue: return navigation()->open(match.subject);
    }
}

} // namespace dd
