#include "base/text.h"
#include "board/queries.h"
#include "git/mirror/limits.h"
#include "service/issues/issuepage.h"
#include "service/operation/catalogue.h"
#include "service/repos/linkedboards.h"
#include "service/repos/linking.h"

namespace dd {

namespace {

/// An attempted fetch gives its row `ok` and `offline`, which become the exit status.
QJsonObject attemptJson(const RepoLink &link, const Result<> &outcome)
{
    QJsonObject json = repoJson(link);
    if (!link.refusal) {
        json["ok"] = outcome.has_value();
        json["offline"] = !outcome && outcome.error().kind() == Failure::Unreachable;
    }
    return json;
}

Reply listRepos(Session &session, const Args &args)
{
    QJsonArray rows;
    for (const RepoLink &link : linkedRepos(session)) {
        if (link.kind != RepoLink::Workflow || args.flag("all"))
            rows << repoJson(link);
    }
    return rows;
}

Reply addRepo(Session &session, const Args &args)
{
    DD_TRY(const RepoLink proposed, proposeLink(session, args.value("address").toString(), args));
    const bool fetches = !session.options().syncsInBackground &&
                         (proposed.kind == RepoLink::Folder || mayAgreeToFetch(session));
    // Tried first, so that a slip of the hand is not recorded for every member.
    if (fetches)
        DD_CHECK(proposed.mirror.refresh(proposed.wish, session.now(), session.options().job));
    else if (proposed.kind == RepoLink::Folder)
        DD_CHECK(gitDirWithin(proposed.url));
    DD_CHECK(saveLink(session, proposed));
    return listRepos(session, Args({}));
}

Reply fetchRepos(Session &session, const Args &args)
{
    std::vector<RepoLink> links = linkedRepos(session);
    if (args.has("repo")) {
        DD_TRY(const auto link, findRepo(session, args.value("repo").toString()));
        if (link.refusal)
            return tl::unexpected(*link.refusal);
        links = {link};
    }
    const auto outcomes = refreshMirrors(links, session.now(), session.options().job);
    DD_CHECK(session.options().job.proceed());
    QJsonArray rows;
    for (std::size_t i = 0; i < links.size(); ++i) {
        if (links[i].kind != RepoLink::Workflow || args.has("repo") || !outcomes[i])
            rows << attemptJson(links[i], outcomes[i]);
    }
    return rows;
}

Reply editRepo(Session &session, const Args &args)
{
    DD_TRY(const auto link, findRepo(session, args.value("repo").toString()));
    DD_TRY(const auto wanted, withOptions(session, link, args));
    if (link.refusal && link.refusal->code == ErrorCode::NotApproved)
        return tl::unexpected(*link.refusal);
    return saveLink(session, wanted).map(repoJson);
}

Reply allowRepo(Session &session, const Args &args)
{
    DD_TRY(const auto link, findRepo(session, args.value("repo").toString()));
    if (!mayAgreeToFetch(session))
        return fail(ErrorCode::NotAllowed, Msg::tr("Only the person at this machine may allow an address."));
    if (link.refusal && link.refusal->code != ErrorCode::NotApproved)
        return tl::unexpected(*link.refusal);
    DD_CHECK(rememberLink(session, link, true));
    return findRepo(session, link.id).map(repoJson);
}

Reply deepenRepo(Session &session, const Args &args)
{
    constexpr int UsualStep = 200;
    DD_TRY(const auto link, findRepo(session, args.value("repo").toString()));
    if (link.refusal)
        return tl::unexpected(*link.refusal);
    const auto by = args.flag("all")
                        ? WholeHistory
                        : std::clamp<std::int64_t>(args.number("by", UsualStep), 1, WholeHistory);
    DD_CHECK(link.mirror.refresh(link.wish, session.now(), session.options().job, static_cast<int>(by)));
    return repoJson(link);
}

Reply removeRepo(Session &session, const Args &args)
{
    DD_TRY(const auto link, findRepo(session, args.value("repo").toString()));
    DD_CHECK(removeLink(session, link));
    QJsonObject reply{{"removed", link.label}};
    if (findRepo(session, link.id))
        reply["warning"] =
            Msg::tr("A person approved this link, so it stays until one approves its removal.");
    return reply;
}

Reply listLinkedIssues(Session &session, const Args &args)
{
    DD_TRY(const LinkedBoard *linked, findLinkedBoard(session, args.value("repo").toString()));
    const SharedReader view(session, linked->board());
    const Nodes all = issuesInBoardOrder(view.board(), args.flag("all"));
    QJsonArray issues;
    for (const Page page(args); const Node *issue : page.of(all)) {
        QJsonObject json = issueJson(view, *issue);
        json["ref"] = linked->label + u'#' + json["ref"].toString();
        json["trust"] = qs(nameOf(Trust::Unverified));
        issues << json;
    }
    return issues;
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
         Access::NotGatekeeper,
         withLinkOptions({"address", Word, Required, "An https, http, ssh or git URL, or a folder"}),
         addRepo},
        {"repo fetch",
         "Refresh the copies of linked repositories",
         Access::NotGatekeeper,
         {{"repo", Word, Positional, "Only this one"}},
         fetchRepos},
        {"repo list",
         "List linked repositories, with the size, age and errors of each copy",
         Access::NotGatekeeper,
         {{"all", Flag, Option, "Include the workflow repository's own remote"}},
         listRepos},
        {"repo edit", "Change a link's label, branches or history; the next fetch follows it",
         Access::NotGatekeeper, withLinkOptions(repo), editRepo},
        {"repo deepen",
         "Fetch older history",
         Access::NotGatekeeper,
         {repo,
          {"by", Number, Option, "So many more commits of each branch (default: 200)"},
          {"all", Flag, Option, "All of it"}},
         deepenRepo},
        {"repo allow",
         "Let this machine fetch a connected address that no person has approved",
         Access::NotGatekeeper,
         {repo},
         allowRepo},
        {"repo remove",
         "Remove a link and our copy; the repository itself is not touched",
         Access::NotGatekeeper,
         {repo},
         removeRepo},
        {"repo issues",
         "List the issues on a linked repository's own board",
         Access::NotGatekeeper,
         {repo, {"all", Flag, Option, "Include closed issues"}, LimitParam, OffsetParam},
         listLinkedIssues},
    };
}

} // namespace dd
