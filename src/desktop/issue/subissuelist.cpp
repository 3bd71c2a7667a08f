#include "desktop/issue/subissuelist.h"

#include "base/text.h"
#include "service/view/timetravel.h"

namespace dd {

SubIssueList::SubIssueList()
{
    connect(this, &SubIssueList::requestChanged, this, [this] {
        m_most = AtFirst;
        refollow();
    });
}

Result<SubIssueList::Tree> SubIssueList::read(Session &session, const QString &issue, const QString &at,
                                              std::size_t most)
{
    DD_TRY(const SharedReader reader, viewAt(session, at));
    const Board &board = reader.board();
    const Node *parent = findIssue(board, issue.toStdString()).value_or(nullptr);
    if (!parent)
        return Tree();
    const std::vector<NestedIssue> below = descendantsOf(reader, *parent, most + 1);
    Tree tree{.count = countSubIssues(reader, *parent), .hasMore = below.size() > most};
    for (const auto &[child, depth] : std::span(below).first(std::min(most, below.size()))) {
        const SubIssueCount own = countSubIssues(reader, *child);
        tree.rows << SubIssue{qs(child->id), qs(child->title),
                              own.total > 0 ? QStringLiteral("%1/%2").arg(own.done).arg(own.total)
                                            : qs(parentOf(board, *child).title),
                              depth, isDone(board, *child)};
    }
    return tree;
}

void SubIssueList::follow()
{
    if (!isActive() || m_issue.isEmpty())
        return m_tree.pause();
    m_tree.follow(project(), [issue = m_issue, at = m_at, most = m_most](Session &session) {
        return read(session, issue, at, most);
    });
}

void SubIssueList::showMore()
{
    m_most *= 4;
    refollow();
}

} // namespace dd
