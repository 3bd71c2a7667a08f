#include "desktop/controls/issuefinder.h"

#include "base/text.h"
#include "reading/issuelist.h"
#include "service/view/sharedreader.h"

namespace dd {

Result<std::vector<IssueSummary>> findFewIssues(Session &session, const QString &query)
{
    constexpr std::size_t Few = 7;
    const SharedReader reader(session);
    std::vector<IssueSummary> found;
    // What matches only in a comment comes after the rest.
    for (const bool ignoresComments : {true, false}) {
        if (found.size() == Few)
            break;
        DD_TRY(const Nodes issues, selectIssues(reader, {.query = query,
                                                         .withClosed = !query.isEmpty(),
                                                         .page = {.limit = 2 * Few},
                                                         .ignoresComments = ignoresComments}));
        for (const Node *issue : issues) {
            if (found.size() < Few && std::ranges::count(found, qs(issue->id), &IssueSummary::id) == 0)
                found.push_back(summaryOf(reader, *issue));
        }
    }
    return found;
}

IssueFinder::IssueFinder()
{
    connect(this, &IssueFinder::inputChanged, this, &IssueFinder::refollow);
    connect(this, &IssueFinder::inputChanged, this, &IssueFinder::chosenChanged);
}

void IssueFinder::follow()
{
    if (!isActive())
        return m_found.pause();
    m_found.follow(project(), [query = m_text](Session &session) { return findFewIssues(session, query); });
}

QList<FoundIssue> IssueFinder::matches() const
{
    constexpr qsizetype MostShown = 6;
    QList<FoundIssue> shown;
    for (const IssueSummary &issue : *m_found) {
        if (issue.id != m_except && shown.size() < MostShown)
            shown << FoundIssue{issue};
    }
    return shown;
}

QString IssueFinder::pickedTitle() const
{
    const auto found = std::ranges::find(*m_found, m_picked, &IssueSummary::id);
    return found == m_found->end() ? QString() : found->title;
}

void IssueFinder::settle()
{
    if (m_picked.isEmpty())
        step(1);
}

void IssueFinder::step(int by)
{
    const QList<FoundIssue> shown = matches();
    const auto found = std::ranges::find(shown, m_picked, &FoundIssue::id);
    const qsizetype at = found == shown.end() ? -1 : found - shown.begin();
    m_picked = shown.value(std::max<qsizetype>(0, std::min(at + by, shown.size() - 1))).id;
    Q_EMIT chosenChanged();
}

} // namespace dd
