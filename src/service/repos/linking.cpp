#include "service/repos/linking.h"

#include "base/text.h"
#include "board/connections.h"
#include "git/mirror/limits.h"
#include "service/write/transaction.h"

#include <QDir>

namespace dd {

namespace {

const ConnectedRepo *connectedOn(const Board &board, const RepoLink &link)
{
    const auto repo = std::ranges::find(board.repos, link.id.toStdString(), &ConnectedRepo::id);
    return repo == board.repos.end() ? nullptr : &*repo;
}

bool hasOptionsOf(const ConnectedRepo *repo, const RepoLink &link)
{
    return repo && qs(repo->branches) == link.branches && qs(repo->since) == link.since &&
           (link.label.isEmpty() || qs(repo->label) == link.label);
}

} // namespace

Result<RepoLink> withOptions(Session &session, RepoLink link, const LinkOptions &options)
{
    const auto misuse = [](const QString &message) { return fail(ErrorCode::Usage, message); };
    if (link.kind == RepoLink::Workflow)
        return misuse(Msg::tr("The workflow repository is always linked, and has no settings."));
    // A label that was only derived stays derived.
    if (link.id.startsWith(link.label))
        link.label = link.label.size() + 13 >= link.id.size() ? QString() : link.label;
    link.label = options.label.value_or(link.label).trimmed().toLower();
    link.branches = options.branches.value_or(link.branches);
    link.since = options.since.value_or(link.since).trimmed();
    link.depth = static_cast<int>(std::min<std::int64_t>(options.depth.value_or(link.depth), WholeHistory));
    if (!isRepoLabel(link.label.toStdString()))
        return misuse(Msg::tr("A label is up to 24 letters, digits, dots, hyphens and underscores, starting "
                              "with a letter or a digit."));
    if (!isRepoWindow(link.since.toStdString()))
        return misuse(Msg::tr("“since” is “board”, “all”, or a date such as 2027-01-15."));
    if (link.label == WorkflowLabel || std::ranges::any_of(linkedRepos(session), [&](const RepoLink &other) {
            return other.label == link.label && other.id != link.id && !other.refusal;
        }))
        return fail(ErrorCode::NameTaken, Msg::tr("Another repository has the label “%1”.").arg(link.label),
                    Msg::tr("Choose another label."));
    return completedLink(session, std::move(link));
}

Result<RepoLink> proposeLink(Session &session, const QString &address, const LinkOptions &options)
{
    const Remote remote = Remote::fromAddress(address.trimmed(), QDir::currentPath());
    if (address.trimmed().isEmpty() || address.trimmed().startsWith(u'-') || !remote.isFolder())
        DD_CHECK(checkRepoUrl(address.trimmed()));
    const RepoLink fresh = completedLink(
        session, {.kind = remote.isFolder() ? RepoLink::Folder : RepoLink::Connected, .url = remote.url});
    const std::vector<RepoLink> links = linkedRepos(session);
    if (const auto known = std::ranges::find(links, fresh.id, &RepoLink::id); known != links.end())
        return withOptions(session, *known, options);
    const auto counts = [](const RepoLink &link) {
        return link.kind == RepoLink::Connected && !link.refusal;
    };
    if (!remote.isFolder() &&
        std::cmp_greater_equal(std::ranges::count_if(links, counts), MostConnectedRepos))
        return fail(ErrorCode::TooMany,
                    Msg::tr("A project can have %1 connected repositories.").arg(MostConnectedRepos),
                    Msg::tr("Remove one that you no longer need."));
    return withOptions(session, fresh, options);
}

Result<RepoLink> saveLink(Session &session, const RepoLink &link)
{
    const Projection &projection = session.projection();
    if (link.kind == RepoLink::Connected) {
        DD_CHECK(writeEvents(session, [&](Planner &planner) -> Result<> {
            // Connecting again changes the options, and works whichever of the two boards has the repository.
            if (!hasOptionsOf(connectedOn(planner.board(), link), link) ||
                (isPerson(session.role()) &&
                 !hasOptionsOf(connectedOn(projection.cleared().board(), link), link))) {
                JsonWriter payload;
                payload.text("url", link.url.toStdString())
                    .text("branches", link.branches.toStdString())
                    .text("since", link.since.toStdString());
                planner.add(Action::ConnectRepo,
                            link.label.isEmpty() ? payload : payload.text("label", link.label.toStdString()));
            }
            return {};
        }));
    }
    // A person's line is cleared, and should stop being fetched if that is ever withdrawn.
    DD_CHECK(rememberLink(session, link, mayAgreeToFetch(session) && !isPerson(session.role())));
    return findRepo(session, link.id);
}

Result<> removeLink(Session &session, const RepoLink &link)
{
    if (link.kind == RepoLink::Workflow)
        return fail(ErrorCode::Usage, Msg::tr("The workflow repository is always linked."));
    if (link.kind == RepoLink::Connected) {
        DD_CHECK(writeEvents(session, [&](Planner &planner) -> Result<> {
            planner.add(Action::DisconnectRepo, JsonWriter().text("repo", link.id.toStdString()));
            return {};
        }));
    }
    DD_CHECK(forgetLink(session, link));
    return findRepo(session, link.id) ? Result<>() : link.mirror.remove(session.options().job);
}

} // namespace dd
