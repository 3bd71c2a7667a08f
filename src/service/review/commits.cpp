#include "service/review/commits.h"

#include "base/text.h"
#include "reading/links.h"
#include "service/write/transaction.h"

namespace dd {

namespace {

std::vector<CommitInfo> newestOf(std::vector<const CodeCommit *> commits, const Page &page, const Node *issue)
{
    sortNewestFirst(commits);
    std::vector<CommitInfo> infos;
    for (const CodeCommit *commit : page.of(commits))
        infos.push_back(commitInfoOf(*commit, issue));
    return infos;
}

} // namespace

Result<std::vector<CommitInfo>> listIssueCommits(Session &session, const std::string &ref, const Page &page)
{
    DD_TRY(const Node *issue, findIssue(session.projection().shared().board(), ref));
    return newestOf(CommitBook::of(session).on(*issue), page, issue);
}

Result<std::vector<CommitInfo>> listCommits(Session &session, const ListCommits &request)
{
    QString repo = request.repo;
    if (!repo.isEmpty() && repo != WorkflowLabel) {
        DD_TRY(repo, findRepo(session, repo).map([](const RepoLink &link) { return link.label; }));
    }
    std::vector<const CodeCommit *> commits;
    for (const CodeCommit &commit : CommitBook::of(session).all()) {
        if ((repo.isEmpty() || commit.source->label == repo) &&
            (!request.onlyUntracked || commit.issues.empty()))
            commits.push_back(&commit);
    }
    return newestOf(std::move(commits), request.page, nullptr);
}

Result<CommitInfo> attachCommit(Session &session, const AttachCommit &request)
{
    DD_TRY(const CodeCommit *commit, CommitBook::of(session).find(request.commit));
    const std::string sha(commit->commit->sha);
    if (request.remove && session.projection().clearance().isProtected() && !isPerson(session.role()))
        return fail(ErrorCode::NotAllowed, Msg::tr("Only a person may take a commit off an issue."));
    DD_TRY(auto transaction, Transaction::begin(session));
    DD_TRY(const Node *issue, findIssue(session.projection().shared().board(), request.ref));
    const Records &earlier = session.projection().ledger().ofKind(RecordKind::Attach);
    JsonWriter body;
    body.text("commit", sha).text("issue", issue->id);
    transaction.record(RecordKind::Attach, request.remove ? body.flag("removed", true) : body,
                       earlier.empty() ? 0 : std::min(earlier.back()->time, session.now()) + 1);
    DD_CHECK(transaction.commit());
    return CommitBook::of(session).find(qs(sha)).map(
        [](const CodeCommit *now) { return commitInfoOf(*now); });
}

std::map<QString, ChangeSize> listChangeSizes(Session &session)
{
    std::map<QString, ChangeSize> totals;
    const Board &board = session.projection().shared().board();
    for (const CodeCommit &entry : CommitBook::of(session).all()) {
        for (const Node *issue : entry.issues) {
            if (isClosed(board, *issue))
                continue;
            const QJsonValue size = entry.source->sizes[qs(entry.commit->sha)];
            ChangeSize &total = totals[qs(issue->id)];
            ++total.commits;
            total.added += size[0].toInt();
            total.removed += size[1].toInt();
        }
    }
    return totals;
}

} // namespace dd
