#include "base/text.h"
#include "board/connections.h"
#include "mcp/epiq/call.h"
#include "mcp/epiq/stats.h"
#include "service/repos/repositories.h"
#include "service/review/commitbook.h"

#include <QDeadlineTimer>
#include <QUrl>

#include <set>

namespace dd::epiq {

namespace {

QJsonObject connectedRepoList(Session &session)
{
    QJsonArray repos;
    qint64 bytes = 0;
    for (const RepoLink &link : linkedRepos(session)) {
        if (link.kind != RepoLink::Connected)
            continue;
        const RepoInfo repo = repoInfoOf(link);
        bytes += repo.bytes;
        repos << QJsonObject{{"id", repo.id},
                             {"label", repo.label},
                             {"url", repo.url},
                             {"branches", repo.branches},
                             {"since", repo.since},
                             {"cloned", repo.fetchedAt != 0},
                             {"fetchedAt", repo.fetchedAt == 0 ? QJsonValue() : isoTime(repo.fetchedAt)},
                             {"bytes", repo.bytes},
                             {"error", repo.error ? repo.error->text() : QJsonValue()},
                             {"overLimit", repo.error && repo.error->code == ErrorCode::TooMany}};
    }
    return {{"repos", repos},
            {"claimedBytes", bytes},
            {"limit", static_cast<int>(MostConnectedRepos)},
            {"allowLocal", false}};
}

/// The first steps that this process has taken, and when each expires.
struct Previews {
    std::map<QString, std::int64_t> expiries;
};

Result<QJsonObject> previewOf(Session &session, const RepoLink &link)
{
    const QString address = link.url.contains("://") ? link.url : "ssh://" + link.url.section(u':', 0, 0);
    QJsonObject preview{{"repo", link.id}, {"host", QUrl(address).host()}, {"commits", 0}};
    if (!mayAgreeToFetch(session))
        return preview;
    DD_CHECK(link.mirror.refresh(link.wish, session.now(), session.options().job));
    const CommitIndex index = CommitIndex::load(link.mirror.indexFile()).value_or(CommitIndex());
    const std::vector<IndexedCommit> &commits = index.commits();
    std::set<std::string_view> authors;
    for (const IndexedCommit &commit : commits)
        authors.insert(commit.email);
    if (const auto latest = std::ranges::max_element(commits, {}, &IndexedCommit::authored);
        latest != commits.end())
        preview["latest"] = QJsonObject{{"subject", qs(latest->subject)},
                                        {"author", qs(latest->author)},
                                        {"date", isoTime(latest->authored * 1000)}};
    const MirrorState state = link.mirror.state();
    preview["defaultBranch"] = state.heads.defaultBranch;
    preview["commits"] = state.history.commits;
    preview["ticketCommits"] = static_cast<int>(
        std::ranges::count_if(commits, [](const IndexedCommit &commit) { return !commit.refs.empty(); }));
    preview["contributors"] = static_cast<int>(authors.size());
    preview["bytes"] = static_cast<qint64>(state.bytes);
    preview["claimedBytes"] =
        connectedRepoList(session)["claimedBytes"].toInteger() + static_cast<qint64>(state.bytes);
    return preview;
}

Reply connectRepo(Call &call)
{
    constexpr std::int64_t PreviewLifeMs = 900'000;
    Session &session = call.session();
    const QString url = call.args.value("url").toString().trimmed();
    DD_CHECK(checkRepoUrl(url));
    const bool known = findRepo(session, url).has_value();
    LinkOptions options{call.args.optionalString("label"), call.args.optionalString("branches"),
                        call.args.optionalString("since")};
    if (!known && !options.branches)
        options.branches = "default";
    DD_TRY(const auto link, proposeLink(session, url, options));
    std::int64_t &expiry =
        session.memo<Previews>()
            .expiries[QStringList{link.url, link.branches, link.since, link.label}.join(u' ')];
    if (!known && !call.args.flag("confirm")) {
        DD_TRY(auto preview, previewOf(session, link));
        expiry = session.now() + PreviewLifeMs;
        preview["expiresAt"] = isoTime(expiry);
        QJsonObject value = connectedRepoList(session);
        value["preview"] = preview;
        call.message = "Nothing is recorded yet; call again with confirm to connect it";
        if (!mayAgreeToFetch(session))
            call.message += ". It is not fetched until a person approves it";
        return value;
    }
    if (!known && expiry < session.now())
        return fail(ErrorCode::Usage,
                    "Call without confirm first, with the same options, and confirm within 15 minutes");
    DD_CHECK(saveLink(session, link));
    return connectedRepoList(session);
}

Reply disconnectRepo(Call &call)
{
    DD_TRY(const auto link, findRepo(call.session(), call.args.value("repo").toString()));
    if (link.kind != RepoLink::Connected)
        return fail(ErrorCode::UnknownRepository, "That is not a connected repository");
    DD_CHECK(removeLink(call.session(), link));
    return connectedRepoList(call.session());
}

Reply issueStats(Call &call)
{
    DD_TRY(const Node *issue, call.node("idOrRef", NodeKind::Issue));
    return statsOf(call.session(), qs(issue->id), qs(refOf(issue->id)));
}

Reply goalStats(Call &call)
{
    const Label *byName = findLabel(call.board().goals, call.args.text("goal"));
    DD_TRY(const Label *goal, byName ? byName : call.label("goal", call.board().goals, "goal"));
    return statsOf(call.session(), qs(goal->id), qs(goal->id));
}

} // namespace

QJsonArray fetchConnectedRepos(Session &session)
{
    std::vector<RepoLink> links = linkedRepos(session);
    std::erase_if(links, [](const RepoLink &link) { return link.kind == RepoLink::Workflow; });
    const QDeadlineTimer deadline(std::chrono::seconds(20));
    const auto outcomes = refreshMirrors(
        links, session.now(), {[&] { return deadline.hasExpired() || session.options().job.cancelled(); }});
    QJsonArray repos;
    for (std::size_t i = 0; i < links.size(); ++i) {
        const std::optional<Error> error = outcomes[i] ? links[i].refusal : outcomes[i].error();
        repos << QJsonObject{{"id", links[i].id},
                             {"label", links[i].label},
                             {"fetched", !error},
                             {"error", error ? error->text() : QJsonValue()}};
    }
    return repos;
}

EpiqTools repoTools()
{
    return {
        {"epiq_repo_list",
         "The connected repositories, with no use of the network.",
         "",
         {},
         [](Call &call) -> Reply { return connectedRepoList(call.session()); }},
        {"epiq_repo_connect",
         "Connect a repository for every member. The first call previews it; a second with confirm records "
         "it.",
         "Connected the repository",
         {need("url"),
          {"branches", Param::Word, Param::Option, "", "default|all"},
          may("since"),
          may("label"),
          may("confirm", Param::Flag)},
         connectRepo},
        {"epiq_repo_disconnect",
         "Disconnect a repository, by label, id or URL, and delete its clone.",
         "Disconnected the repository",
         {need("repo")},
         disconnectRepo},
        {"epiq_issue_stats", "Figures on the commits of an issue.", "", {need("idOrRef")}, issueStats},
        {"epiq_goal_stats", "Figures on the commits of a goal's issues.", "", {need("goal")}, goalStats},
    };
}

} // namespace dd::epiq
