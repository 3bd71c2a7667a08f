#include "service/issues/submitting.h"

#include "base/text.h"
#include "service/claims/claimrecords.h"
#include "service/gate/relaysnapshot.h"
#include "service/issues/issuepage.h"
#include "service/repos/crosslinks.h"
#include "service/view/work.h"

namespace dd {

namespace {

QJsonObject replyTo(const Intent &intent, const SharedReader &view)
{
    const Node &issue = *view.board().node(intent.issue);
    if (intent.verb == "comment")
        return {{"id", commentIdOf(view, issue, intent.comment)}, {"issue", qs(refOf(issue.id))}};
    return issueJson(view, issue);
}

Reply submitDraft(Session &session, Transaction &transaction, Intent &intent)
{
    const Actor actor = session.identity().actor;
    DraftBoard board(session);
    const std::vector<Draft> waiting = readDrafts(session, WhichDrafts::Waiting);
    board.applyAll(waiting, actor);
    DD_CHECK(board->apply(intent, actor));
    for (const Link &link : intent.links()) {
        std::vector<Link> links = linksWithRemovals(session);
        for (const Draft &draft : waiting)
            std::ranges::move(draft.intent.links(), std::back_inserter(links));
        DD_CHECK(requireNoCycle(links, link));
    }
    addDraft(session, transaction, intent);
    QJsonObject reply = replyTo(intent, SharedReader(session, board->board()));
    reply["awaitingApproval"] = true;
    DD_CHECK(transaction.commit());
    return reply;
}

QJsonArray relaysLeanedOn(Session &session, std::span<const Digest> written)
{
    const Projection &projection = session.projection();
    Events needed;
    for (const Digest &line : written)
        std::ranges::copy(unclearedDependencies(projection, *projection.log().find(line)),
                          std::back_inserter(needed));
    std::vector<RelaySnapshot> snapshots;
    QJsonArray ids;
    for (const InboundRelay &relay : needed.empty() ? std::vector<InboundRelay>() : findRelays(projection)) {
        if (std::ranges::find_first_of(relay.own, needed) != relay.own.end())
            ids << qs(snapshots.emplace_back(RelaySnapshot::of(projection, relay)).id());
    }
    if (!snapshots.empty())
        rememberSnapshots(session, snapshots);
    return ids;
}

QString unknownAssignees(const Planner &planner, const Intent &intent)
{
    QStringList unknown;
    for (const std::string &name : intent.verb == "assign" ? std::vector{intent.name} : intent.assignees) {
        if (!findLabel(planner.board().contributors, oneLine(name)) &&
            !sameIgnoringCase(name, planner.actor().name))
            unknown << qs(name);
    }
    return unknown.join(", ");
}

bool replacesUnclearedText(const SharedReader &view, const Intent &intent)
{
    const Node *issue = view.board().node(intent.issue);
    const auto uncleared = [&](const Event *event) { return event && view.trustOf(*event) < Trust::Cleared; };
    return intent.verb == "edit" &&
           ((intent.title && uncleared(issue->titled)) || (intent.body && uncleared(issue->described)));
}

} // namespace

Reply submit(Session &session, Intent intent, Attention attention)
{
    DD_CHECK(resolveForeignEnds(session, intent));
    DD_TRY(auto transaction, Transaction::begin(session));
    if (session.isGated())
        return submitDraft(session, transaction, intent);

    Planner planner = transaction.planner();
    DD_CHECK(plan(planner, intent));
    const bool person = isPerson(session.role());
    const QString strangers = unknownAssignees(planner, intent);
    const bool adoptsText = person && replacesUnclearedText(SharedReader(session), intent);
    JsonWriter fields;
    if (attention != Attention::None)
        fields.text("attention", attention == Attention::Report ? "report" : "question");
    const std::vector<Digest> written = transaction.seal(fields);
    for (const Link &link : intent.links()) {
        DD_CHECK(requireNoCycle(linksWithRemovals(session), link));
        transaction.addIssueRecord(IssueRecord::of(link));
    }
    DD_CHECK(transaction.commit());

    if (projectOf(intent.issue))
        std::swap(intent.issue, intent.target);
    const SharedReader view(session);
    // Another process may have merged in a line that hides the issue. The write is saved all the same.
    if (const Node *issue = view.board().node(intent.issue); !issue || !isVisible(view.board(), *issue))
        return QJsonObject{{"id", qs(intent.comment.empty() ? intent.issue : intent.comment)}};
    QJsonObject reply = replyTo(intent, view);
    if (const QJsonArray relays = person ? relaysLeanedOn(session, written) : QJsonArray();
        !relays.isEmpty()) {
        reply["leansOn"] = relays;
        reply["warning"] =
            Msg::tr("This depends on agents' work that nobody has approved, so the gatekeeper will "
                    "not see it until that is approved.");
    } else if (const auto notice = lostClaimNotice(session, intent.issue)) {
        reply["warning"] = *notice;
    } else if (!strangers.isEmpty()) {
        reply["warning"] = Msg::tr("Nobody was called %1, so a new contributor now is. If that was a slip, "
                                   "use “issue assign --remove”.")
                               .arg(strangers);
    } else if (adoptsText) {
        reply["warning"] = Msg::tr("This replaced text that nobody had approved. Your version reaches the "
                                   "gatekeeper as your own words.");
    }
    return reply;
}

Result<> writeEvents(Session &session, const std::function<Result<>(Planner &)> &work)
{
    DD_TRY(auto transaction, Transaction::begin(session));
    Planner planner = transaction.planner();
    DD_CHECK(work(planner));
    transaction.seal();
    return transaction.commit();
}

} // namespace dd
