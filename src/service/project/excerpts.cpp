#include "service/project/excerpts.h"

#include "base/pagetrimmer.h"
#include "base/text.h"
#include "board/mentions.h"
#include "board/queries.h"
#include "index/issueindex.h"
#include "intent/planning.h"
#include "reading/query.h"
#include "service/alarms/alarms.h"
#include "service/claims/claimbook.h"
#include "store/approvalssettings.h"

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

bool includeOpenIssues(Session &session, const QString &filter)
{
    const auto query = Query::parse(filter);
    return query && !query->wantsClosed() &&
           session.extendExcerpt([](IssueIndex &index) { return index.includeOpenIssues(); });
}

bool includeNamedIssues(Session &session, std::vector<std::string> refs)
{
    for (std::size_t typed = refs.size(); typed-- > 0;) {
        std::string bare(trimmed(refs[typed]));
        refs.push_back(std::move(bare));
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
                     {openAlarms(session).empty() ? 0U : 1U, session.notes(DismissedNote).size()});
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

bool listFitsExcerpt(Session &session, const IssueSelection &selection)
{
    return !selection.withClosed && includeOpenIssues(session, selection.query);
}

bool boardFitsExcerpt(Session &session, const ShowBoard &request)
{
    const Board &board = session.projection().shared().board();
    const Node *closed = board.node(ClosedLaneId);
    const auto chosen = chosenBoard(board, request.board);
    return chosen && (!closed || board.nodes.at(closed->parent) != *chosen) &&
           includeOpenIssues(session, request.query);
}

bool showFitsExcerpt(Session &session, const std::string &ref)
{
    if (!includeNamedIssues(session, {ref}))
        return false;
    std::vector<std::string> others;
    const Board &board = session.projection().shared().board();
    if (const auto issue = findIssue(board, ref)) {
        forEachMentionIn(board, **issue, [&](const Mention &mention) { others.emplace_back(mention.ref); });
        for (const IssueRecord &record : session.projection().sharedRecords().latest()) {
            if (record.issue == (*issue)->id || record.other == (*issue)->id)
                others.push_back(record.issue == (*issue)->id ? record.other : record.issue);
        }
    }
    return includeIssues(session, others);
}

bool writeFitsExcerpt(Session &session, const std::vector<std::string> &refs)
{
    // A person is told which relays their write leans on, and those may be on any issue.
    return !isPerson(session.role()) && includeNamedIssues(session, refs);
}

bool placingFitsExcerpt(Session &session, const std::vector<std::string> &refs, const std::string &lane)
{
    // A move can close an issue, and no excerpt tells the order of the closed ones.
    return !namesClosedLane(trimmed(lane)) && writeFitsExcerpt(session, refs) &&
           includeOpenIssues(session, {});
}

bool syncFitsExcerpt(Session &session)
{
    // The reply lists alarms and lost claims, and syncing confirms provisional ones.
    const IssueIndex::Facts facts = session.index()->facts();
    if (ApprovalsSettings::wasEverOn(session.store().folder()) || facts.hadAlarms != 0 ||
        facts.dismissals != session.notes(DismissedNote).size())
        return false;
    std::vector<std::string> claimed;
    for (const Claim *claim : ClaimBook::of(session).claimsOf(session.identity().key)) {
        if (!claim->ended || claim->ended->key != claim->key())
            claimed.push_back(claim->issue);
    }
    return includeIssues(session, claimed);
}

bool nextFitsExcerpt(Session &session)
{
    return !isPerson(session.role()) &&
           session.extendExcerpt([](IssueIndex &index) { return index.includeOpenOrders(); });
}

} // namespace dd
