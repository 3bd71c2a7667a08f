#include "service/gate/history.h"

#include "base/text.h"
#include "operations/groups.h"
#include "operations/json.h"
#include "reading/moment.h"

namespace dd {

static QJsonObject toJson(const Decision &decision)
{
    QJsonObject json{{"id", decision.id},
                     {"kind", nameOf(decision.kind)},
                     {"by", decision.by},
                     {"time", isoTime(decision.time)},
                     {"reason", decision.reason}};
    addIfAny(json, "issue", decision.issue);
    addIfAny(json, "issueId", decision.issueId);
    addIfGiven(json, "title", decision.title);
    addIfGiven(json, "text", decision.text);
    if (decision.kind == Decision::HeldBack)
        return json;
    json["about"] = decision.about;
    json["override"] = decision.overrideReason;
    json["automatic"] = decision.automatic;
    json["lines"] = decision.lines;
    json["canWithdraw"] = decision.canWithdraw;
    json["canLift"] = decision.canLift;
    return json;
}

namespace {

Reply runShowHistory(Session &session, const Args &args)
{
    ShowHistory request{args.optionalText("ref"), args.string("member")};
    request.limit = args.page(request.limit).limit;
    if (args.has("before")) {
        DD_TRY(request.before, parseMoment(args.string("before"), session.now()));
    }
    return replyOf(showHistory(session, request));
}

Reply runWithdrawApproval(AsPerson person, const Args &args)
{
    if (args.flag("preview"))
        return replyOf(previewWithdrawal(person, args.text("decision")));
    return replyOf(withdrawApproval(person, args.text("decision"), args.text("reason")));
}

Reply runLiftExclusion(AsPerson person, const Args &args)
{
    return replyOf(liftExclusion(person, args.text("decision")));
}

} // namespace

Operations historyOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    const Param decision{"decision", Word, Required, "Its id in “relay history”"};
    return {
        {"relay history",
         "List people's decisions, newest first",
         {{"ref", Issue, Positional, "Only on this issue"},
          {"member", Word, Option, "Only by or about this member"},
          {"before", Word, Option, "Only before this date or time"},
          {"limit", Number, Option, "At most so many (default: 100)"}},
         runShowHistory},
        {"relay withdraw",
         "Take back an approval; its lines leave the gatekeeper's view and the board",
         {decision, {"reason", Text, Option, "Why; the author can read it"}, PreviewParam},
         runWithdrawApproval},
        {"quarantine lift", "Undo a quarantine, a rejection or a withdrawal", {decision}, runLiftExclusion},
    };
}

} // namespace dd
