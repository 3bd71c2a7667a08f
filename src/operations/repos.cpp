#include "base/text.h"
#include "git/mirror/limits.h"
#include "operations/groups.h"
#include "operations/issuejson.h"
#include "service/issues/linkedissues.h"
#include "service/repos/repositories.h"

namespace dd {

static QJsonObject toJson(const ForcedPush &push)
{
    return {{"branch", push.branch}, {"from", push.from}, {"to", push.to}, {"time", push.time}};
}

static QJsonObject toJson(const RepoInfo &repo)
{
    QJsonObject json{{"id", repo.id},
                     {"label", repo.label},
                     {"url", repo.url},
                     {"kind", nameAmong({"connected", "folder", "workflow"}, repo.kind)},
                     {"branches", repo.branches},
                     {"since", repo.since},
                     {"depth", repo.depth},
                     {"mirror", repo.mirror},
                     {"commits", repo.commits},
                     {"bytes", repo.bytes},
                     {"fetchedAt", repo.fetchedAt == 0 ? QJsonValue() : isoTime(repo.fetchedAt)},
                     {"defaultBranch", repo.defaultBranch},
                     {"branchCount", repo.branchCount},
                     {"skippedBranches", repo.skippedBranches},
                     {"shallow", repo.shallow},
                     {"hasBoard", repo.hasBoard},
                     {"forcedPushes", toJson(repo.forcedPushes)},
                     {"error", repo.error ? repo.error->text() : QJsonValue()}};
    if (repo.error)
        json["errorCode"] = nameOf(repo.error->code);
    return json;
}

/// `ok` and `offline` become the exit status.
static QJsonObject toJson(const FetchedRepo &fetched)
{
    QJsonObject json = toJson(fetched.repo);
    if (const auto &outcome = fetched.outcome) {
        json["ok"] = outcome->has_value();
        json["offline"] = !*outcome && outcome->error().kind() == Failure::Unreachable;
    }
    return json;
}

namespace {

LinkOptions linkOptionsOf(const Args &args)
{
    return {args.optionalString("label"), args.optionalString("branches"), args.optionalString("since"),
            args.optionalNumber("depth")};
}

Reply runListRepos(Session &session, const Args &args)
{
    return toJson(listRepos(session, args.flag("all")));
}

Reply runAddRepo(Session &session, const Args &args)
{
    DD_CHECK(addRepo(session, args.string("address"), linkOptionsOf(args)));
    return toJson(listRepos(session, false));
}

Reply runFetchRepos(Session &session, const Args &args)
{
    return replyOf(fetchRepos(session, args.optionalString("repo")));
}

Reply runEditRepo(Session &session, const Args &args)
{
    return replyOf(editRepo(session, args.string("repo"), linkOptionsOf(args)));
}

Reply runAllowRepo(Session &session, const Args &args)
{
    return replyOf(allowRepo(session, args.string("repo")));
}

Reply runDeepenRepo(Session &session, const Args &args)
{
    constexpr int UsualStep = 200;
    return replyOf(deepenRepo(session, args.string("repo"),
                              args.flag("all") ? WholeHistory : args.number("by", UsualStep)));
}

Reply runRemoveRepo(Session &session, const Args &args)
{
    DD_TRY(const RemovedRepo removed, removeRepo(session, args.string("repo")));
    QJsonObject json{{"removed", removed.label}};
    addIfAny(json, "warning", removed.warning);
    return json;
}

Reply runListLinkedIssues(Session &session, const Args &args)
{
    return replyOf(listLinkedIssues(session, args.string("repo"), args.flag("all"), args.page()));
}

} // namespace

Operations repoOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    const Param repo{"repo", Word, Required, "The repository's label or address"};
    const auto withLinkOptions = [](const Param &first) {
        return std::vector<Param>{
            first,
            {"label", Word, Option, "A short name, as in LABEL#REF (default: the end of the address)"},
            {"depth", Number, Option,
             "On this machine, keep so many commits of each branch instead of going by --since"},
            {"branches", Word, Option, "Which branches to follow (default: all)", "default|all"},
            {"since", Word, Option,
             "How far back: “board” (the default) for the project's start, a date, or “all”"}};
    };
    return {
        {"repo add", "Link a repository and fetch it: a URL for every member, a folder for this machine",
         withLinkOptions({"address", Word, Required, "An https, http, ssh or git URL, or a folder"}),
         runAddRepo},
        {"repo fetch",
         "Refresh the copies of linked repositories",
         {{"repo", Word, Positional, "Only this one"}},
         runFetchRepos},
        {"repo list",
         "List linked repositories, with the size, age and errors of each copy",
         {{"all", Flag, Option, "Include the workflow repository's own remote"}},
         runListRepos},
        {"repo edit", "Change a link's label, branches or history; the next fetch follows it",
         withLinkOptions(repo), runEditRepo},
        {"repo deepen",
         "Fetch older history",
         {repo,
          {"by", Number, Option, "So many more commits of each branch (default: 200)"},
          {"all", Flag, Option, "All of it"}},
         runDeepenRepo},
        {"repo allow",
         "Let this machine fetch a connected address that no person has approved",
         {repo},
         runAllowRepo},
        {"repo remove",
         "Remove a link and our copy; the repository itself is not touched",
         {repo},
         runRemoveRepo},
        {"repo issues",
         "List the issues on a linked repository's own board",
         {repo, {"all", Flag, Option, "Include closed issues"}, LimitParam, OffsetParam},
         runListLinkedIssues},
    };
}

} // namespace dd
