#include "service/gate/relays.h"

#include "base/text.h"
#include "operations/groups.h"
#include "operations/json.h"
#include "operations/relayjson.h"
#include "service/gate/audit.h"
#include "service/gate/policy.h"

namespace dd {

static QJsonObject toJson(const Policy &policy)
{
    QJsonArray required;
    std::ranges::transform(policy.required, std::back_inserter(required), qs);
    return {{"passes", policy.requiredPasses},
            {"autoStatus", policy.autoApproveStatus},
            {"unsigned", policy.holdsUnsigned ? "hold" : "show"},
            {"requires", required}};
}

namespace {

Reply runListRelays(Session &session, const Args &args)
{
    return toJson(listRelays(session, {args.flag("urgent"), args.page().limit}));
}

Reply runShowRelay(Session &session, const Args &args)
{
    return replyOf(showRelay(session, args.text("id")));
}

Reply runApprove(AsPerson person, const Args &args)
{
    ApproveRelays request{args.words("id"),
                          {.overrideReason = args.text("override"),
                           .dropped = args.words("drop"),
                           .onlyOpen = args.flag("only-open")},
                          args.optionalText("text")};
    if (args.has("until") && !args.flag("run"))
        return fail(ErrorCode::Usage, Msg::tr("--until goes with --run, so nothing was approved."));
    if (args.flag("run"))
        request.runUntil = args.string("until");
    for (const std::string &edit : args.words("edit")) {
        const auto split = std::min(edit.find('='), edit.size());
        request.approval.edits[edit.substr(0, split)] = edit.substr(std::min(split + 1, edit.size()));
    }
    return replyOf(approveRelays(person, request));
}

Reply runReject(AsPerson person, const Args &args)
{
    if (args.flag("preview"))
        return replyOf(previewRejection(person, args.words("id")));
    return replyOf(rejectRelays(person, args.words("id"), args.text("reason")));
}

Reply runApproveStatusChanges(AsOwner owner, const Args & /*none*/)
{
    return replyOf(approveStatusChanges(owner));
}

Reply runListUnaudited(AsAuditor auditor, const Args &args)
{
    QJsonArray waiting;
    for (const Relay &relay : listUnaudited(auditor, args.page())) {
        QJsonObject json = toJson(relay);
        // The same words again, cut up for the window.
        json.remove("changes");
        waiting << json;
    }
    return waiting;
}

Reply runGiveVerdict(AsAuditor auditor, const Args &args)
{
    DD_TRY(const QString relay,
           giveVerdict(auditor, {args.text("id"), args.text("verdict"), args.text("reason")}));
    return QJsonObject{{"id", relay}, {"verdict", args.value("verdict")}};
}

Reply runShowPolicy(Session &session, const Args & /*none*/)
{
    return toJson(showPolicy(session));
}

Reply runSetPolicy(AsOwner owner, const Args &args)
{
    SetPolicy request{args.optionalNumber("passes")};
    if (args.has("auto-status"))
        request.autoApproveStatus = args.text("auto-status") == "on";
    if (args.has("unsigned"))
        request.holdsUnsigned = args.text("unsigned") == "hold";
    if (args.has("require"))
        std::erase(request.required.emplace(args.words("require")), "none");
    DD_TRY(const ChangedPolicy changed, setPolicy(owner, request));
    QJsonObject json = toJson(changed.policy);
    addIfAny(json, "warning", changed.warning);
    return withPublication(json, changed.publication);
}

} // namespace

Operations relayOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    const Param ids{"id", Words, Required, "Relay ids; each stands for exactly the lines that were listed"};
    return {
        {"relay list",
         "List every undecided relay: the outbox, then what needs a person, then quiet activity",
         {{"urgent", Flag, Option, "Leave out quiet activity"},
          {"limit", Number, Option,
           "Only so many that need a person, and so many quiet ones: the newest of each author"}},
         runListRelays,
         FitsExcerpt},
        {"relay show",
         "Show one relay",
         {{"id", Word, Required, "The relay's id"}},
         runShowRelay,
         FitsExcerpt},
        {"relay approve",
         "Let relays through the gate; the issues of your import become orders too",
         {ids,
          {"text", Text, Option, "Send this wording instead of the relay's last comment or description"},
          {"edit", Words, Option,
           "KEY=TEXT: send this wording instead of the change with that key in “relay list --json”"},
          {"run", Flag, Option, "Also let the orders run, as “plan run” does"},
          UntilParam,
          {"drop", Issues, Option, "Leave this order out of the plan, or this issue of an import waiting"},
          {"only-open", Flag, Option, "Of an import, leave the finished issues waiting"},
          {"override", Text, Option,
           "Approve without the auditors' passes that policy wants, for this reason"}},
         runApprove,
         FitsExcerpt},
        {"relay reject",
         "Refuse relays",
         {ids, {"reason", Text, Option, "Why; the author can read it"}, PreviewParam},
         runReject,
         FitsExcerpt},
    };
}

Operations auditOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    return {
        {"relay auto",
         "Approve enrolled agents' pure status changes, as the window does when policy allows it",
         {},
         runApproveStatusChanges},
        {"audit list",
         "List the inbound relays that you have not judged",
         {LimitParam, OffsetParam},
         runListUnaudited},
        {"audit verdict",
         "Sign a verdict on exactly the lines of a listed relay",
         {{"id", Word, Required, "The relay's id"},
          {"verdict", Word, Required, "Your verdict", "pass|flag|block"},
          {"reason", Text, Option, "For the person who decides; the gatekeeper never sees it"}},
         runGiveVerdict,
         FitsExcerpt},
        {"policy show", "Show the gate's policy", {}, runShowPolicy},
        {"policy set",
         "Change the gate's policy",
         {{"passes", Number, Option,
           "How many auditors must pass an inbound relay before it may be approved"},
          {"auto-status", Word, Option,
           "Let an owner's window approve enrolled agents' moves, closes and assignments", "on|off"},
          {"unsigned", Word, Option,
           "Whether lines that no member has signed show on the board before they are approved", "show|hold"},
          {"require", Words, Option,
           "Show the gatekeeper nothing on a version that lacks these: hold-unsigned, purge, successor; or "
           "none"}},
         runSetPolicy},
    };
}

} // namespace dd
