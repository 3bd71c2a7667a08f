#pragma once

#include "service/repos/linking.h"

namespace dd {

/// The use cases of linked repositories. Each is named by its label, id or address.

/// A link, with what its last fetch left on this machine.
struct RepoInfo {
    QString id, label;
    /// Without credentials.
    QString url;
    RepoLink::Kind kind = RepoLink::Connected;
    QString branches, since;
    int depth = 0;
    /// The folder of our copy.
    QString mirror;
    qint64 commits = 0, bytes = 0;
    /// 0 if it never was.
    qint64 fetchedAt = 0;
    QString defaultBranch;
    int branchCount = 0, skippedBranches = 0;
    /// Whether older history has been left out, and whether it has a board of its own.
    bool shallow = false, hasBoard = false;
    std::vector<ForcedPush> forcedPushes;
    /// Why it is not fetched, or why the last fetch failed.
    std::optional<Error> error;

    bool operator==(const RepoInfo &) const = default;
};

RepoInfo repoInfoOf(const RepoLink &link);
std::vector<RepoInfo> listRepos(Session &session, bool withWorkflow);

/// Fetches it first, unless the caller does that in the background.
Result<> addRepo(Session &session, const QString &address, const LinkOptions &options);
Result<RepoInfo> editRepo(Session &session, const QString &repo, const LinkOptions &options);
/// Lets this machine fetch a connected address that no person has approved.
Result<RepoInfo> allowRepo(Session &session, const QString &repo);
/// Fetches so many more commits of each branch.
Result<RepoInfo> deepenRepo(Session &session, const QString &repo, std::int64_t by);

struct FetchedRepo {
    RepoInfo repo;
    /// Nothing if it may not be fetched.
    std::optional<Result<>> outcome;
};

/// All of them, unless one is named. The workflow repository's own remote is listed only if named or if it
/// failed.
Result<std::vector<FetchedRepo>> fetchRepos(Session &session, const std::optional<QString> &repo);

struct RemovedRepo {
    QString label;
    QString warning;
};

Result<RemovedRepo> removeRepo(Session &session, const QString &repo);

} // namespace dd
