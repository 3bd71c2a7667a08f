#include "operations/groups.h"
#include "operations/issuejson.h"
#include "service/view/timetravel.h"

namespace dd {

namespace {

constexpr const char *SortKeys = "title|lane|assignee|tag|goal|trust|created|moved|priority|due|estimate";
constexpr const char *GroupKeys = "lane|board|assignee|tag|goal|trust|priority";

IssueSelection selectionOf(const Args &args)
{
    return {.query = args.string("query"),
            .withClosed = args.flag("all"),
            .onlyReady = args.flag("ready"),
            .sort = issueColumnNamed(args.text("sort")),
            .reverse = args.flag("reverse"),
            .group = issueColumnNamed(args.text("group")),
            .page = args.page(),
            .withAuthors = args.flag("brief")};
}

/// `describeFully` is what `--full` gives.
template <class SomeReader, class Describe>
Reply listReply(const SomeReader &reader, const IssueSelection &selection, const Args &args,
                Describe describeFully)
{
    const auto describe = [&, cards = args.flag("cards"), full = args.flag("full")](const SomeReader &,
                                                                                    const Node &issue) {
        if (cards)
            return toJson(cardOf(reader, issue));
        if (selection.withAuthors)
            return toJson(summaryOf(reader, issue));
        return full ? toJson(describeFully(reader, issue)) : toJson(issueOf(reader, issue));
    };
    DD_TRY(auto rows, listIssues(reader, selection, describe));
    QJsonArray issues;
    for (auto &[json, holding, group, titleAuthor] : rows) {
        if (selection.group != IssueColumn::None)
            json["group"] = group;
        if (selection.withAuthors)
            json["author"] = titleAuthor;
        addHolding(json, holding);
        issues << std::exchange(json, {});
    }
    return issues;
}

/// A gatekeeper hears that work has started only under a mandate, so its ready issues may be taken.
Reply withUnknownClaims(Reply list, bool areReady)
{
    QJsonArray issues;
    for (const auto &row : list &&areReady ? list->toArray() : QJsonArray()) {
        QJsonObject issue = row.toObject();
        issue["claim"] = "unknown";
        issues << issue;
    }
    return issues.isEmpty() ? list : issues;
}

Reply listIssuesForGatekeeper(Gatekeeper &gatekeeper, const Args &args)
{
    DD_CHECK(requirePresent(gatekeeper, args.string("at")));
    return withUnknownClaims(listReply(gatekeeper.reader(), selectionOf(args), args, detailOf),
                             args.flag("ready") || args.string("query").contains("is:ready"));
}

Reply runListIssues(Session &session, const Args &args)
{
    DD_TRY(const SharedReader reader, viewAt(session, args.string("at")));
    return listReply(reader, selectionOf(args), args, pageOf);
}

Reply readyOn(const Reader &reader, const Args &args)
{
    IssueSelection selection = selectionOf(args);
    selection.onlyReady = true;
    return listReply(reader, selection, args, detailOf);
}

Reply listReadyForGatekeeper(Gatekeeper &gatekeeper, const Args &args)
{
    return withUnknownClaims(readyOn(gatekeeper.reader(), args), true);
}

Reply runListReady(Session &session, const Args &args)
{
    return readyOn(SharedReader(session), args);
}

Reply showIssueForGatekeeper(Gatekeeper &gatekeeper, const Args &args)
{
    DD_CHECK(requirePresent(gatekeeper, args.string("at")));
    return replyOf(showIssue(gatekeeper, args.text("ref")));
}

Reply runShowIssue(Session &session, const Args &args)
{
    DD_TRY(const SharedReader reader, viewAt(session, args.string("at")));
    return replyOf(showIssue(reader, args.text("ref")));
}

Reply showLogForGatekeeper(Gatekeeper &gatekeeper, const Args &args)
{
    return replyOf(showLog(gatekeeper, {args.optionalText("ref"), args.page().limit}));
}

Reply runShowLog(Session &session, const Args &args)
{
    return replyOf(showLog(session, {args.optionalText("ref"), args.page().limit}, args.flag("whole")));
}

Reply runListOutbox(Gatekeeper &gatekeeper, const Args &args)
{
    return toJson(
        listOutbox(gatekeeper, args.flag("waiting") ? WhichDrafts::Waiting : WhichDrafts::All, args.page()));
}

} // namespace

Operations issueReadOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    const Param query{
        "query", Word, Option,
        "Words and filters, such as: login tag:bug assignee:me -is:blocked priority:high due:<today"};
    const Param brief{"brief", Flag, Option, "Leave out descriptions, and name each title's author"};
    return {
        {"issue list",
         "List open issues in board order",
         {{"all", Flag, Option, "Include closed issues"},
          query,
          {"ready", Flag, Option, "Only those that are open, unblocked and unclaimed"},
          AtParam,
          {"sort", Word, Option, "Sort by this instead", SortKeys},
          {"reverse", Flag, Option, "Last first"},
          {"group", Word, Option, "Keep together, and name, issues that share this", GroupKeys},
          {"cards", Flag, Option, "Give what a card shows instead of the description"},
          {"full", Flag, Option, "Give all that “issue show” does"},
          brief,
          LimitParam,
          OffsetParam},
         {listIssuesForGatekeeper, runListIssues},
         FitsExcerpt},
        {"ready",
         "List the issues that are open, unblocked and unclaimed, in board order",
         {query, brief, LimitParam, OffsetParam},
         {listReadyForGatekeeper, runListReady},
         FitsExcerpt},
        {"issue show",
         "Show an issue with its comments and links",
         {IssueParam, AtParam},
         {showIssueForGatekeeper, runShowIssue},
         FitsExcerpt},
        {"log",
         "Show the audit trail of the project or of one issue",
         {{"ref", Issue, Positional, "Only this issue"},
          {"limit", Number, Option, "Only the latest so many entries"},
          {"whole", Flag, Option, "Do not shorten texts"}},
         {showLogForGatekeeper, runShowLog}},
        {"outbox",
         "List the gatekeeper's own writes, newest first, and what became of each",
         {{"waiting", Flag, Option, "Only those that await approval"}, LimitParam, OffsetParam},
         runListOutbox},
    };
}

} // namespace dd
