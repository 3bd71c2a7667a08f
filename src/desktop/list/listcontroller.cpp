#include "desktop/list/listcontroller.h"

#include "service/project/excerpts.h"
#include "service/view/timetravel.h"

namespace dd {

namespace {

Result<IssueLineModel::Listed> readIssueLines(Session &session, const IssueSelection &selection,
                                              const QString &at)
{
    DD_TRY(const SharedReader reader, viewAt(session, at));
    DD_TRY(auto issues, listIssues(reader, selection, cardOf));
    return IssueLineModel::Listed{std::move(issues), selection.group != IssueColumn::None};
}

} // namespace

ListController::ListController()
{
    connect(this, &ListController::arrangementChanged, this, &ListController::refollow);
}

void ListController::attach()
{
    connect(navigation(), &Navigation::queryChanged, this, &ListController::refollow);
    connect(navigation(), &Navigation::atChanged, this, &ListController::refollow);
    connect(navigation()->status(), &ProjectStatus::changed, this, [this] {
        if (navigation()->status()->isProtected() != m_isProtected)
            showRows();
    });
}

void ListController::follow()
{
    if (!isActive())
        return m_listed.pause();
    const IssueSelection selection{.query = navigation()->fullQuery(),
                                   .withClosed = m_withClosed,
                                   .sort = issueColumnNamed(m_sort.toStdString()),
                                   .reverse = m_isReversed,
                                   .group = issueColumnNamed(m_group.toStdString()),
                                   .page = {.limit = m_limit}};
    const QString at = navigation()->at();
    m_listed.follow(
        project(), [selection, at](Session &session) { return readIssueLines(session, selection, at); },
        [selection, at](Session &session) { return at.isEmpty() && listFitsExcerpt(session, selection); });
}

void ListController::showRows()
{
    m_isProtected = navigation() && navigation()->status()->isProtected();
    m_rows->setIssues(*m_listed, m_isProtected);
}

void ListController::sortBy(const QString &column)
{
    const bool again = m_sort == column;
    m_sort = again && m_isReversed ? QString() : column;
    m_isReversed = again && !m_isReversed;
    Q_EMIT arrangementChanged();
}

void ListController::showMore()
{
    if (!mayHaveMore())
        return;
    m_limit *= 2;
    refollow();
    Q_EMIT changed();
}

void ListController::clearFilter()
{
    navigation()->setQuery({});
    navigation()->unpin();
}

QStringList ListController::allIssues() const
{
    QStringList issues;
    for (int row = 0; row < m_rows->count(); ++row)
        issues << m_rows->keyAt(row);
    return issues;
}

QStringList ListController::issuesBetween(const QString &from, const QString &to) const
{
    const int first = std::max(m_rows->indexOf(from), 0);
    const int last = m_rows->indexOf(to);
    return last < 0 ? QStringList() : allIssues().sliced(std::min(first, last), std::abs(last - first) + 1);
}

void ListController::click(const QString &issue, int modifiers)
{
    if (!selectByClick(issue, modifiers))
        navigation()->open(issue);
    setCurrent(issue);
}

int ListController::step(int down)
{
    const int row = std::max(0, std::min(m_rows->indexOf(current()) + down, m_rows->count() - 1));
    stepTo(m_rows->keyAt(row));
    return row;
}

bool ListController::toggleCurrent()
{
    if (!current().isEmpty())
        navigation()->toggle(current());
    return !current().isEmpty();
}

} // namespace dd
