#include "operations/filing.h"
#include "operations/groups.h"
#include "operations/issuejson.h"
#include "operations/json.h"
#include "reading/gatekeeperuses.h"
#include "service/issues/submitting.h"

namespace dd {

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

} // namespace

Operations planOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    return {
        {"plan new",
         "File several linked issues at once, or none; the gatekeeper's make one relay",
         {{"orders", Table, Required,
           "The orders, each with the arguments of “issue new” and perhaps a “key”", nullptr, orderParams},
          {"goal", Word, Option, "The goal that they serve, created if it is new"}},
         {runNewPlan<Gatekeeper>, runNewPlan<Session>}},
    };
}

} // namespace dd
