#pragma once

#include "git/mirror/mirror.h"
#include "reading/links.h"
#include "service/session/session.h"

namespace dd {

/// A repository whose commits this project shows.
struct RepoLink {
    /// `Connected` is Epiq's `connect.repo`, which every member gets. A `Folder` is this machine's alone.
    enum Kind : std::uint8_t { Connected, Folder, Workflow };

    Kind kind = Connected;
    QString id, label, url;
    QString branches = "all", since = "board";
    /// Set on this machine. 0 leaves it to `since`.
    int depth = 0;
    /// Why it is not fetched, if it is not.
    std::optional<Error> refusal;
    MirrorWish wish;
    Mirror mirror{{}, {}};
};

/// Linked repositories in order, each with a label of its own. The workflow repository's remote is last,
/// unless the repository is its own remote.
std::vector<RepoLink> linkedRepos(Session &session);
/// By label, id or address.
Result<RepoLink> findRepo(Session &session, const QString &name);

/// A link that is not recorded anywhere yet. `label` may be empty.
RepoLink completedLink(Session &session, RepoLink link);
/// Keeps on this machine what the log does not hold: a folder, a depth, and agreement to fetch a URL.
Result<> rememberLink(Session &session, const RepoLink &link, bool agreed);
Result<> forgetLink(Session &session, const RepoLink &link);
/// Whether this identity speaks for the machine's user on what may be fetched.
bool mayAgreeToFetch(Session &session);

QString mirrorsFolder(const Store &store);
inline constexpr std::size_t MostConnectedRepos = 20;

/// Refreshes up to four at a time, so that a slow one holds no other up. The outcomes are in the same order.
std::vector<Result<>> refreshMirrors(std::span<const RepoLink> links, std::int64_t now, const Job &job);

} // namespace dd
