#include "base/text.h"
#include "service/gate/outbox.h"
#include "service/issues/issuepage.h"
#include "service/issues/issuetable.h"
#include "service/operation/catalogue.h"
#include "service/project/excerpts.h"
#include "service/view/changes.h"
#include "service/view/query.h"
#include "service/view/timetravel.h"
#include "service/view/work.h"

namespace dd {

namespace {

Reply listIssues(Session &session, const Args &args)
{
    DD_TRY(const auto query, Query::parse(args.value("query").toString()));
    DD_TRY(const SharedReader view, viewAt(session, args.value("at").toString()));
    const bool withClosed = args.flag("all") || query.wantsClosed();
    const std::string group = args.text("group");
    const bool reorders = args.has("sort") || args.flag("reverse") || !group.empty();
    const Page page(args);
    const bool onlyReady = args.flag("ready");
    Nodes matches;
    const auto wantsMore = [&] { return reorders || matches.size() < page.end(); };
    for (const Node *lane : lanesInBoardOrder(view.board(), withClosed)) {
        for (const Node *issue : wantsMore() ? issuesIn(view.board(), *lane) : Nodes()) {
            if (wantsMore() && (!onlyReady || isReady(view, *issue)) && query.matches(view, *issue))
                matches.push_back(issue);
        }
    }
    sortIssues(view, matches, args.text("sort"), args.flag("reverse"));
    sortIssues(view, matches, group, false);
    const bool brief = args.flag("brief");
    const bool full = args.flag("full");
    const bool cards = args.flag("cards");
    QJsonArray issues;
    for (const Node *issue : page.of(matches)) {
        QJsonObject json = cards   ? cardJson(view, *issue)
                           : brief ? briefIssueJson(view, *issue)
                           : full  ? issueDetailJson(view, *issue)
                                   : issueJson(view, *issue);
        if (!group.empty())
            json["group"] = groupOf(view, *issue, group);
        if (brief)
            json["author"] = view.provenanceOf(*issue->titled).author;
        addHolder(view, *issue, json);
        issues << json;
    }
    return issues;
}

Reply listReady(Session &session, const Args &args)
{
    return listIssues(session, args.with("ready", true));
}

QJsonObject draftJson(const Draft &draft)
{
    const Intent &intent = draft.intent;
    QJsonObject json{{"issue", qs(refOf(intent.issue))},
                     {"action", qs(intent.verb)},
                     {"text", qs(intent.gist())},
                     {"state", draft.outcome.empty() ? "awaiting approval" : qs(draft.outcome)},
                     {"time", isoTime(draft.time)}};
    if (!draft.reason.isEmpty())
        json["reason"] = draft.reason;
    return json;
}

Reply showIssue(Session &session, const Args &args)
{
    DD_TRY(const SharedReader view, viewAt(session, args.value("at").toString()));
    const auto issue = findIssue(view.board(), args.text("ref"));
    const std::vector<Draft> drafts =
        session.isGated() ? readDrafts(session, WhichDrafts::Waiting) : std::vector<Draft>();
    if (drafts.empty())
        return issue.map([&](const Node *node) { return QJsonValue(issueDetailJson(view, *node)); });

    QJsonObject json;
    if (issue) {
        json = issueDetailJson(view, **issue);
    } else {
        DraftBoard board(session);
        board.applyAll(drafts, session.identity().actor);
        DD_TRY(const Node *drafted, findIssue(board->board(), args.text("ref")));
        json = issueDetailJson(SharedReader(session, board->board()), *drafted);
        json["awaitingApproval"] = true;
    }
    QJsonArray waiting;
    for (const Draft &draft : drafts) {
        if (qs(refOf(draft.intent.issue)) == json["ref"].toString())
            waiting << draftJson(draft);
    }
    json["drafts"] = waiting;
    return json;
}

Reply listOutbox(Session &session, const Args &args)
{
    std::vector<Draft> all =
        readDrafts(session, args.flag("waiting") ? WhichDrafts::Waiting : WhichDrafts::All);
    std::ranges::reverse(all);
    QJsonArray drafts;
    for (const Page page(args); const Draft &draft : page.of(all))
        drafts << draftJson(draft);
    return drafts;
}

QJsonObject logEntry(const SharedReader &view, const Event &event, std::size_t position, bool whole)
{
    const Provenance provenance = view.provenanceOf(event);
    QJsonObject entry{{"id", view.isGated() ? QString::number(position + 1) : qs(event.id)},
                      {"time", isoTime(provenance.time)},
                      {"action", qs(event.spec().name)},
                      {"author", provenance.author},
                      {"trust", qs(nameOf(provenance.trust))}};
    if (const Node *node = view.board().node(event.node()); node && node->kind == NodeKind::Issue)
        entry["issue"] = qs(refOf(node->id));
    // A line's own text may be what a person edited away or a baseline's forgotten past.
    if (view.isGated())
        return entry;
    const Projection &projection = view.session().projection();
    const bool excluded = projection.clearance().exclusionOf(event.digest()) != nullptr;
    const Change change = describeEvent(event, view.board());
    entry["hash"] = qs(toHex(event.digest()));
    entry["what"] = change.what;
    entry["text"] = excluded ? QString() : whole ? change.text : shortened(change.text, 200);
    entry["state"] = excluded ? "excluded" : projection.shared().hasApplied(event) ? "applied" : "skipped";
    return entry;
}

Reply showLog(Session &session, const Args &args)
{
    const SharedReader view(session);
    std::string_view issue;
    if (args.has("ref")) {
        DD_TRY(const Node *node, findIssue(view.board(), args.text("ref")));
        issue = node->id;
    }
    const Projection &projection = session.projection();
    const Events &events =
        view.isGated() ? projection.cleared().events() : projection.shared().order().sequence();
    std::vector<std::size_t> chosen;
    const auto limit =
        static_cast<std::size_t>(args.number("limit", static_cast<std::int64_t>(events.size())));
    for (std::size_t i = events.size(); i-- > 0 && chosen.size() < limit;) {
        if (issue.empty() || events[i]->node() == issue)
            chosen.push_back(i);
    }
    QJsonArray entries;
    for (auto i = chosen.rbegin(); i != chosen.rend(); ++i)
        entries << logEntry(view, *events[*i], *i, args.flag("whole"));
    return entries;
}

} // namespace

Operations issueReadOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    const Param query{"query", Word, Option,
                      "Words and filters, such as: login tag:bug -assignee:ada is:blocked"};
    const Param brief{"brief", Flag, Option, "Leave out descriptions, and name each title's author"};
    return {
        {"issue list",
         "List open issues in board order",
         Access::Everyone,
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
         listIssues,
         listFitsExcerpt},
        {"ready",
         "List the issues that are open, unblocked and unclaimed, in board order",
         Access::Everyone,
         {query, brief, LimitParam, OffsetParam},
         listReady,
         listFitsExcerpt},
        {"issue show",
         "Show an issue with its comments and links",
         Access::Everyone,
         {IssueParam, AtParam},
         showIssue,
         showFitsExcerpt},
        {"log",
         "Show the audit trail of the project or of one issue",
         Access::Everyone,
         {{"ref", Issue, Positional, "Only this issue"},
          {"limit", Number, Option, "Only the latest so many entries"},
          {"whole", Flag, Option, "Do not shorten texts"}},
         showLog},
        {"outbox",
         "List the gatekeeper's own writes, newest first, and what became of each",
         Access::Gatekeeper,
         {{"waiting", Flag, Option, "Only those that await approval"}, LimitParam, OffsetParam},
         listOutbox},
    };
}

} // namespace dd
