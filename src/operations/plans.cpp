#include "base/text.h"
#include "operations/filing.h"
#include "operations/groups.h"
#include "operations/issuejson.h"
#include "operations/json.h"
#include "reading/gatekeeperuses.h"
#include "service/gate/mandating.h"
#include "service/issues/submitting.h"

namespace dd {

static QJsonObject toJson(const MandateChange &change)
{
    return withPublication({{"issues", toJson(change.issues)},
                            {"until", change.until == 0 ? QJsonValue() : isoTime(change.until)}},
                           change.publication);
}

namespace {

std::vector<Param> orderParams()
{
    std::vector<Param> params = filingParams();
    for (Param &param : params) {
        if (param.type == Param::Issue || param.type == Param::Issues)
            param.help =
                param.isList() ? "Keys or refs of what it waits for" : "Key or ref of what it is a part of";
    }
    params.insert(params.begin(), {"key", Param::Issue, Param::Option,
                                   "What the other orders call it (default: its number, from 1)"});
    return params;
}

template <class Caller>
Reply runNewPlan(Caller &caller, const Args &args)
{
    Plan plan{.goal = args.text("goal")};
    for (const Args &order : args.rows("orders"))
        plan.parts.push_back({filingOf(order), order.text("key")});
    DD_TRY(const WrittenIssue written, submit(caller, plan));
    QJsonArray orders;
    for (const Issue &issue : written.created)
        orders << QJsonObject{{"ref", issue.ref}, {"title", issue.title}};
    QJsonObject json{{"orders", orders}};
    if (written.awaitingApproval)
        json["awaitingApproval"] = true;
    addIfAny(json, "warning", written.warning);
    return json;
}

Reply runRunPlan(AsPerson person, const Args &args)
{
    return replyOf(runOrders(person, args.words("ref"), args.string("until")));
}

Reply runStopPlan(AsPerson person, const Args &args)
{
    return replyOf(stopOrders(person, args.words("ref")));
}

} // namespace

Operations planOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    return {
        {"plan new",
         "File several linked issues at once, or none; the gatekeeper's make one relay",
         {Param{"orders", Table, Required,
                "The orders, each with the arguments of “issue new” and perhaps a “key”", nullptr,
                orderParams}
              .upTo(MostOrdersInAPlan),
          {"goal", Word, Option, "The goal that they serve, created if it is new"}},
         {runNewPlan<Gatekeeper>, runNewPlan<Session>},
         FitsExcerpt},
        {"plan run",
         "Let orders run: their progress passes without you, and what is done unblocks the rest",
         {{"ref", Issues, Required, "The orders"}, UntilParam},
         runRunPlan,
         FitsExcerpt},
        {"plan stop",
         "End the mandate that these orders run under, for all of its orders",
         {{"ref", Issues, Required, "One or more of its orders"}},
         runStopPlan,
         FitsExcerpt},
    };
}

} // namespace dd
