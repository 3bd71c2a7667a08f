#include "service/repos/repositories.h"

#include "git/mirror/limits.h"

namespace dd {

RepoInfo repoInfoOf(const RepoLink &link)
{
    const MirrorState state = link.refusal ? MirrorState() : link.mirror.state();
    return {.id = link.id,
            .label = link.label,
            .url = Remote{link.url}.shown(),
            .kind = link.kind,
            .branches = link.branches,
            .since = link.since,
            .depth = link.depth,
            .mirror = link.mirror.gitDir(),
            .commits = state.history.commits,
            .bytes = static_cast<qint64>(state.bytes),
            .fetchedAt = state.fetchedAt,
            .defaultBranch = state.heads.defaultBranch,
            .branchCount = static_cast<int>(state.heads.tips.size()),
            .skippedBranches = state.heads.skipped,
            .shallow = state.history.generations > 0,
            .hasBoard = !state.boardTip.isEmpty(),
            .forcedPushes = state.forced,
            .error = link.refusal ? link.refusal : state.error};
}

std::vector<RepoInfo> listRepos(Session &session, bool withWorkflow)
{
    std::vector<RepoInfo> repos;
    for (const RepoLink &link : linkedRepos(session)) {
        if (link.kind != RepoLink::Workflow || withWorkflow)
            repos.push_back(repoInfoOf(link));
    }
    return repos;
}

Result<> addRepo(Session &session, const QString &address, const LinkOptions &options)
{
    DD_TRY(const RepoLink proposed, proposeLink(session, address, options));
    const bool fetches = !session.options().syncsInBackground &&
                         (proposed.kind == RepoLink::Folder || mayAgreeToFetch(session));
    // Tried first, so that a slip of the hand is not recorded for every member.
    if (fetches)
        DD_CHECK(proposed.mirror.refresh(proposed.wish, session.now(), session.options().job));
    else if (proposed.kind == RepoLink::Folder)
        DD_CHECK(gitDirWithin(proposed.url));
    DD_CHECK(saveLink(session, proposed));
    return {};
}

Result<std::vector<FetchedRepo>> fetchRepos(Session &session, const std::optional<QString> &repo)
{
    std::vector<RepoLink> links = linkedRepos(session);
    if (repo) {
        DD_TRY(const auto link, findRepo(session, *repo));
        if (link.refusal)
            return tl::unexpected(*link.refusal);
        links = {link};
    }
    const auto outcomes = refreshMirrors(links, session.now(), session.options().job);
    DD_CHECK(session.options().job.proceed());
    std::vector<FetchedRepo> fetched;
    for (std::size_t i = 0; i < links.size(); ++i) {
        if (links[i].kind != RepoLink::Workflow || repo || !outcomes[i])
            fetched.push_back(
                {repoInfoOf(links[i]), links[i].refusal ? std::nullopt : std::optional(outcomes[i])});
    }
    return fetched;
}

Result<RepoInfo> editRepo(Session &session, const QString &repo, const LinkOptions &options)
{
    DD_TRY(const auto link, findRepo(session, repo));
    DD_TRY(const auto wanted, withOptions(session, link, options));
    if (link.refusal && link.refusal->code == ErrorCode::NotApproved)
        return tl::unexpected(*link.refusal);
    return saveLink(session, wanted).map(repoInfoOf);
}

Result<RepoInfo> allowRepo(Session &session, const QString &repo)
{
    DD_TRY(const auto link, findRepo(session, repo));
    if (!mayAgreeToFetch(session))
        return fail(ErrorCode::NotAllowed, Msg::tr("Only the person at this machine may allow an address."));
    if (link.refusal && link.refusal->code != ErrorCode::NotApproved)
        return tl::unexpected(*link.refusal);
    DD_CHECK(rememberLink(session, link, true));
    return findRepo(session, link.id).map(repoInfoOf);
}

Result<RepoInfo> deepenRepo(Session &session, const QString &repo, std::int64_t by)
{
    DD_TRY(const auto link, findRepo(session, repo));
    if (link.refusal)
        return tl::unexpected(*link.refusal);
    DD_CHECK(link.mirror.refresh(link.wish, session.now(), session.options().job,
                                 static_cast<int>(std::clamp<std::int64_t>(by, 1, WholeHistory))));
    return repoInfoOf(link);
}

Result<RemovedRepo> removeRepo(Session &session, const QString &repo)
{
    DD_TRY(const auto link, findRepo(session, repo));
    DD_CHECK(removeLink(session, link));
    RemovedRepo removed{link.label};
    if (findRepo(session, link.id))
        removed.warning = Msg::tr("A person approved this link, so it stays until one approves its removal.");
    return removed;
}

} // namespace dd
