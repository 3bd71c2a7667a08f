#include "desktop/list/listcontroller.h"

#include "service/view/timetravel.h"

namespace dd {

namespace {

Result<IssueLineModel::Listed> readIssueLines(Session &session, const IssueSelection &selection,
                                              const QSet<QString> &folded, const QString &at)
{
    DD_TRY(const SharedReader reader, viewAt(session, at));
    IssueLineModel::Listed listed{.isGrouped = selection.group != IssueColumn::None, .folded = folded};
    if (listed.isGrouped || !reader.links().hasParents()) {
        DD_TRY(listed.issues, listIssues(reader, selection, cardOf));
        return listed;
    }
    IssueSelection all = selection;
    all.page = {};
    DD_TRY(const Nodes issues, selectIssues(reader, all));
    const std::vector<NestedIssue> rows = nested(reader, issues, folded);
    for (const auto &[issue, depth] : selection.page.of(rows)) {
        listed.issues.push_back({cardOf(reader, *issue)});
        listed.depths.push_back(depth);
    }
    return listed;
}

} // namespace

void ListController::attach()
{
    connect(navigation(), &Navigation::queryChanged, this, &ListController::refollow);
    connect(navigation(), &Navigation::arrangementChanged, this, &ListController::arrangementChanged);
    connect(navigation(), &Navigation::arrangementChanged, this, &ListController::refollow);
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
                                   .withClosed = withClosed(),
                                   .sort = issueColumnNamed(sort().toStdString()),
                                   .reverse = isReversed(),
                                   .group = issueColumnNamed(group().toStdString()),
                                   .page = {.limit = m_limit}};
    const QString at = navigation()->at();
    m_listed.follow(
        project(),
        [selection, folded = m_folded, at](Session &session) {
            return readIssueLines(session, selection, folded, at);
        },
        FitsExcerpt);
}

void ListController::showRows()
{
    m_isProtected = navigation() && navigation()->status()->isProtected();
    m_rows->setIssues(*m_listed, m_isProtected);
}

void ListController::sortBy(const QString &column)
{
    ListArrangement wanted = arrangement();
    const bool again = wanted.sort == column;
    wanted.sort = again && wanted.isReversed ? QString() : column;
    wanted.isReversed = again && !wanted.isReversed;
    navigation()->arrange(wanted);
}

void ListController::setGroup(const QString &column)
{
    ListArrangement wanted = arrangement();
    wanted.group = column;
    navigation()->arrange(wanted);
}

void ListController::setWithClosed(bool withClosed)
{
    ListArrangement wanted = arrangement();
    wanted.withClosed = withClosed;
    navigation()->arrange(wanted);
}

void ListController::toggleFold(const QString &issue)
{
    if (!m_folded.remove(issue))
        m_folded << issue;
    refollow();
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
