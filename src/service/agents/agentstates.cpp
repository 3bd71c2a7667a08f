#include "base/text.h"
#include "service/agents/waiting.h"
#include "service/claims/claimbook.h"
#include "service/claims/claimrecords.h"
#include "service/issues/submitting.h"
#include "service/operation/catalogue.h"
#include "service/project/excerpts.h"
#include "service/sync/publishing.h"

#include <QDeadlineTimer>

namespace dd {

namespace {

Reply claimOperation(Session &session, const Args &args)
{
    constexpr std::int64_t MinutesInAWeek = 10080;
    const auto minutes = args.number("lease", 120);
    if (minutes < 1 || minutes > MinutesInAWeek)
        return fail(ErrorCode::Usage, Msg::tr("A lease is from 1 to %1 minutes.").arg(MinutesInAWeek));
    return claimIssue(session, args.text("ref"), minutes * 60'000);
}

Reply releaseOperation(Session &session, const Args &args)
{
    return releaseIssue(session, args.text("ref"));
}

Reply linkIssues(Session &session, const Args &args)
{
    return submit(session, {.verb = args.flag("remove") ? "unlink" : "link",
                            .issue = args.text("ref"),
                            .name = args.text("kind"),
                            .target = args.text("target")});
}

template <Attention Kind>
Reply reportOrAsk(Session &session, const Args &args)
{
    return submit(session, {.verb = "comment", .issue = args.text("ref"), .body = args.text("text")}, Kind);
}

QJsonObject agentJson(Session &session, const Member &agent)
{
    const Board &board = session.projection().shared().board();
    const ClaimBook &book = ClaimBook::of(session);
    const auto claims = book.claimsOf(agent.key);
    const char *state = claims.empty() ? "idle" : "done";
    const Node *issue = claims.empty() ? nullptr : board.node(claims.back()->issue);
    if (!claims.empty() && (!issue || !isVisible(board, *issue) || !isDone(board, *issue))) {
        state = "idle";
        issue = nullptr;
    }
    for (const Claim *claim : claims) {
        if (book.holderOf(claim->issue) == claim && !isDone(board, *board.node(claim->issue))) {
            state = book.isStale(*claim) ? "stale" : "working";
            issue = board.node(claim->issue);
        }
    }
    if (const auto asked = book.openReportsAndQuestions(agent.key); !asked.empty()) {
        state = "waiting";
        issue = board.node(asked.back().comment->other);
    }
    QJsonObject json{{"name", qs(agent.name)},
                     {"key", qs(fingerprintOf(agent.key))},
                     {"state", state},
                     {"lastSeen", isoTime(book.lastSeen(agent.key))}};
    if (issue) {
        json["issue"] = qs(refOf(issue->id));
        json["title"] = qs(issue->title);
    }
    return json;
}

Reply listAgents(Session &session, const Args & /*none*/)
{
    QJsonArray agents;
    for (const Member *member : session.projection().roster().members()) {
        if (member->activeRole() == Role::Agent)
            agents << agentJson(session, *member);
    }
    return agents;
}

Reply waitForArrivals(Session &session, const Args &args)
{
    using namespace std::chrono_literals;
    const QDeadlineTimer deadline(std::chrono::seconds(
        std::min<std::int64_t>(args.number("timeout", DefaultWaitSeconds), LongestWaitSeconds)));
    // No call of a gatekeeper's causes network traffic.
    const bool syncs = !session.isGated() && !session.options().syncsInBackground;
    QDeadlineTimer nextSync(0);
    std::optional<std::uint64_t> examined;
    QJsonObject reply{{"arrived", QJsonArray()}, {"timedOut", true}};
    for (auto interval = 2s;;) {
        if (syncs && nextSync.hasExpired()) {
            const auto synced = syncSession(session);
            if (!synced && synced.error().kind() != Failure::Unreachable)
                return tl::unexpected(synced.error());
            reply["warning"] = synced ? QJsonValue(QJsonValue::Undefined) : synced.error().text();
            nextSync.setRemainingTime(interval);
            interval = std::min(interval + 1s, 10s);
        }
        DD_CHECK(session.refresh());
        if (const auto size = session.store().journal().size(); size != std::exchange(examined, size)) {
            if (const QJsonArray arrived = takeArrivals(session); !arrived.isEmpty()) {
                reply["arrived"] = arrived;
                reply["timedOut"] = false;
                return reply;
            }
        }
        if (deadline.hasExpired())
            return reply;
        DD_CHECK(session.options().job.pause(50));
    }
}

} // namespace

Operations workOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    return {
        {"issue claim",
         "Take an issue, exclusively across machines; this syncs",
         Access::NotGatekeeper,
         {IssueParam,
          {"lease", Number, Option, "Minutes of silence after which others may take it (default: 120)"}},
         claimOperation,
         writeFitsExcerpt},
        {"issue release",
         "Give up your claim on an issue; a person can release anyone's",
         Access::NotGatekeeper,
         {IssueParam},
         releaseOperation,
         writeFitsExcerpt},
        {"issue link",
         "Link one issue to another",
         Access::Everyone,
         {IssueParam,
          {"kind", Word, Required, "What the first issue is to the second",
           "blocks|parent-of|relates|duplicates|discovered-from|supersedes"},
          {"target", Issue, Required, "The other issue; either may be LABEL#REF, in a linked project"},
          {"remove", Flag, Option, "Remove the link instead"}},
         linkIssues},
        {"report",
         "Report to the gatekeeper on an issue; a person relays it",
         Access::NotGatekeeper,
         {IssueParam, {"text", Text, Required, "What you did, found or could not do"}},
         reportOrAsk<Attention::Report>,
         writeFitsExcerpt},
        {"ask",
         "Ask a person a question on an issue",
         Access::NotGatekeeper,
         {IssueParam, {"text", Text, Required, "The question"}},
         reportOrAsk<Attention::Question>,
         writeFitsExcerpt},
        {"agents",
         "Show each agent's state: working, waiting for a person, done, stale or idle",
         Access::NotGatekeeper,
         {},
         listAgents},
        {"wait",
         "Block until something for you arrives, or a time-out passes",
         Access::Everyone,
         {{"timeout", Number, Option, "Seconds (default: 50, at most 3600)"}},
         waitForArrivals},
    };
}

} // namespace dd
