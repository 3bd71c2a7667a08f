#include "desktop/repositories/untrackedwork.h"

#include "desktop/code/codevalues.h"

namespace dd {

void UntrackedModel::show(const std::vector<CommitInfo> &commits)
{
    // Two repositories can have the same commit.
    setItems(commits, [](const CommitInfo &commit) { return QString(commit.repo + u'/' + commit.sha); });
}

QVariant UntrackedModel::valueOf(int row, int /*role*/) const
{
    return QVariant::fromValue(ReviewCommit{itemAt<CommitInfo>(row)});
}

void UntrackedWork::follow()
{
    if (!isActive())
        return m_latest.pause();
    const ListCommits request{.onlyUntracked = true, .page = {.limit = m_limit + 1}};
    m_latest.follow(project(), [request](Session &session) { return listCommits(session, request); });
}

void UntrackedWork::update()
{
    const auto shown = Page{.limit = m_limit}.of(*m_latest);
    m_commits->show({shown.begin(), shown.end()});
    Q_EMIT changed();
}

void UntrackedWork::showMore()
{
    constexpr std::size_t Step = 100;
    m_limit += Step;
    // If the spare commit was the last one, the next reply is the same and changes nothing.
    update();
    refollow();
}

void UntrackedWork::attach(const QString &sha, const QString &issue)
{
    const AttachCommit request{sha, issue.toStdString()};
    m_attaching->run(project(), [request](Session &session) { return attachCommit(session, request); });
}

} // namespace dd
