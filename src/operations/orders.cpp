#include "base/text.h"
#include "intent/remarks.h"
#include "operations/briefjson.h"
#include "operations/groups.h"
#include "operations/issuejson.h"
#include "operations/json.h"
#include "service/agents/finishing.h"
#include "service/agents/next.h"
#include "service/issues/submitting.h"

namespace dd {

static QJsonObject toJson(const FinishedBefore &earlier)
{
    QJsonArray commits;
    for (const CommitInfo &commit : earlier.commits)
        commits << QJsonObject{{"repo", commit.repo},
                               {"sha", commit.sha},
                               {"branch", commit.branch},
                               {"subject", shortened(commit.subject, 100)},
                               {"merged", commit.merged}};
    return {{"ref", earlier.ref},
            {"title", earlier.title},
            {"branches", toJson(earlier.branches)},
            {"commits", commits}};
}

static QJsonObject toJson(const Assignment &assignment)
{
    QJsonObject json = toJson(assignment.order);
    const QJsonObject brief = toJson(assignment.brief);
    for (const char *part : {"conventions", "parent", "notes", "reports", "cut"})
        json.insert(part, brief[part]);
    json["criteria"] = toJson(assignment.criteria);
    json["waitedFor"] = toJson(assignment.waitedFor);
    json["resumed"] = assignment.isResumed;
    json["sentBack"] = assignment.isSentBack;
    return json;
}

namespace {

Reply runNext(Session &session, const Args &args)
{
    const std::chrono::seconds wait(std::min<std::int64_t>(args.number("wait"), LongestWaitSeconds));
    DD_TRY(const NextOrder next, takeNextOrder(session, {wait, briefRequest({}, UsualBriefBudget)}));
    QJsonObject json{{"order", next.assignment ? toJson(*next.assignment) : QJsonValue()}};
    addIfAny(json, "warning", next.warning);
    return json;
}

Reply runFinish(Session &session, const Args &args)
{
    DD_TRY(
        const Finished finished,
        finishOrder(session, {args.text("ref"), progressNamed(args.text("result")).value_or(Progress::Done),
                              args.numbers("met"), args.text("note")}));
    QJsonObject json = withPublication({{"ref", finished.ref}, {"progress", toJson(finished.progress)}},
                                       finished.publication);
    addIfAny(json, "warning", QString(json.value("warning").toString() + u' ' + finished.warning).trimmed());
    return json;
}

Reply runReport(Session &session, const Args &args)
{
    DD_TRY(Intents comments, commentsFor(args.text("ref"), args.text("text"), Attention::Report));
    return replyOf(submit(session, std::move(comments)));
}

Reply runAsk(Session &session, const Args &args)
{
    DD_TRY(const std::string question, withChoices(args.text("text"), args.words("choice")));
    return replyOf(submit(session, AddComment{args.text("ref"), question, Attention::Question}));
}

} // namespace

Operations orderOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    return {
        {"next",
         "Take the best order for you, with all that you need to start; this syncs",
         {Param{"wait", Number, Option, "Seconds to wait if there is none"}.upTo(LongestWaitSeconds)},
         runNext,
         FitsExcerpt},
        {"finish",
         "Give the result of an order that you hold; this syncs",
         {IssueParam,
          {"result", Word, Required, "How it ended", "done|failed|blocked|declined"},
          {"met", Numbers, Option, "A criterion that you have met, counting from 1"},
          Param{"note", Text, Option, "What you did or what stopped you, for the person who accepts it"}.upTo(
              LongestReport)},
         runFinish,
         FitsExcerpt},
        {"report",
         "Report to the gatekeeper on an issue; a person relays it",
         {IssueParam,
          Param{"text", Text, Required, "What you did, found or could not do"}.upTo(LongestReport)},
         runReport,
         FitsExcerpt},
        {"ask",
         "Ask a person a question on an issue",
         {IssueParam, Param{"text", Text, Required, "The question"}.upTo(Field::Comment),
          Param{"choice", Words, Option, "An answer to offer as a button"}.upTo(MostChoices)},
         runAsk,
         FitsExcerpt},
    };
}

} // namespace dd
