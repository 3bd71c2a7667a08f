#include "service/project/excerpts.h"

#include "base/pagetrimmer.h"
#include "base/text.h"
#include "board/mentions.h"
#include "board/queries.h"
#include "index/issueindex.h"
#include "service/claims/claimbook.h"
#include "service/gate/outbox.h"
#include "service/security/alarms.h"
#include "service/view/query.h"
#include "service/view/sharedreader.h"

namespace dd {

namespace {

constexpr std::size_t EventsWorthAnIndex = 2000;

std::uint64_t linesIn(const Session &session)
{
    const Journal &journal = session.store().journal();
    return journal.count(SourceKind::Events) + journal.count(SourceKind::Records);
}

bool includeIssues(Session &session, const std::vector<std::string> &refs)
{
    return session.extendExcerpt([&](IssueIndex &index) { return index.includeIssues(refs); });
}

bool includeOpenIssues(Session &session, const Args &args)
{
    const auto query = Query::parse(args.value("query").toString());
    return query && !query->wantsClosed() && args.text("at").empty() &&
           session.extendExcerpt([](IssueIndex &index) { return index.includeOpenIssues(); });
}

/// With those that the gatekeeper's drafts are about, since its replies try them out.
bool includeNamedIssue(Session &session, const Args &args)
{
    std::vector<std::string> refs;
    for (const char *name : {"ref", "before"})
        refs.insert(refs.end(), {args.text(name), std::string(trimmed(args.text(name)))});
    for (const Draft &draft :
         session.isGated() ? readDrafts(session, WhichDrafts::Waiting) : std::vector<Draft>()) {
        if (draft.intent.verb == "link" || draft.intent.verb == "remember")
            return false;
        refs.insert(refs.end(), {draft.intent.issue, draft.intent.target});
    }
    return includeIssues(session, refs);
}

} // namespace

void saveIndex(Session &session)
{
    if (!session.widen())
        return;
    const PageTrimmer trimmer(session.store().journal().mappings());
    session.projection().prepareViews();
    session.setLinesIndexed(linesIn(session));
    IssueIndex::save(session.store(), session.projection(),
                     {alarmsJson(session).isEmpty() ? 0U : 1U, session.notes(DismissedNote).size()});
}

void renewIndex(Session &session)
{
    if (session.store().journal().count(SourceKind::Events) < EventsWorthAnIndex)
        return;
    // Every command reads what came after the index, or after a fork, with the issues that it is about. That
    // is worth a new index once it costs about a fiftieth as much.
    const auto indexed = session.linesIndexed();
    const std::uint64_t lines = linesIn(session);
    const std::size_t forked = session.index() ? session.index()->forkDepth() : 0;
    if (!indexed || lines - *indexed + forked > std::clamp<std::uint64_t>(lines / 300, 200, 3000))
        saveIndex(session);
}

bool listFitsExcerpt(Session &session, const Args &args)
{
    return !args.flag("all") && !args.flag("full") && includeOpenIssues(session, args);
}

bool boardFitsExcerpt(Session &session, const Args &args)
{
    const SharedReader view(session);
    const Board &board = view.board();
    const Node *closed = board.node(ClosedLaneId);
    const auto chosen = chosenBoard(board, args.optionalText("board"));
    return chosen && (!closed || board.nodes.at(closed->parent) != *chosen) &&
           includeOpenIssues(session, args);
}

bool showFitsExcerpt(Session &session, const Args &args)
{
    if (!args.text("at").empty() || !includeNamedIssue(session, args))
        return false;
    std::vector<std::string> others;
    const SharedReader view(session);
    if (const auto issue = findIssue(view.board(), args.text("ref"))) {
        forEachMentionIn(view.board(), **issue,
                         [&](const Mention &mention) { others.emplace_back(mention.ref); });
        for (const Link &link : linksWithRemovals(session)) {
            if (link.from == (*issue)->id || link.to == (*issue)->id)
                others.push_back(link.from == (*issue)->id ? link.to : link.from);
        }
    }
    return includeIssues(session, others);
}

bool writeFitsExcerpt(Session &session, const Args &args)
{
    // A person is told which relays their write leans on, and those may be on any issue.
    return !isPerson(session.role()) && includeNamedIssue(session, args);
}

bool placingFitsExcerpt(Session &session, const Args &args)
{
    // A move can close an issue, and no excerpt tells the order of the closed ones.
    return !namesClosedLane(trimmed(args.text("lane"))) && writeFitsExcerpt(session, args) &&
           includeOpenIssues(session, args);
}

bool syncFitsExcerpt(Session &session, const Args & /*none*/)
{
    // The reply lists alarms and lost claims, and syncing confirms provisional ones.
    const IssueIndex::Facts facts = session.index()->facts();
    if (facts.hadAlarms != 0 || facts.dismissals != session.notes(DismissedNote).size())
        return false;
    std::vector<std::string> claimed;
    for (const Claim *claim : ClaimBook::of(session).claimsOf(session.identity().key)) {
        if (!claim->ended || claim->ended->key != claim->key())
            claimed.push_back(claim->issue);
    }
    return includeIssues(session, claimed);
}

bool alwaysFitsExcerpt(Session & /*session*/, const Args & /*none*/)
{
    return true;
}

} // namespace dd
