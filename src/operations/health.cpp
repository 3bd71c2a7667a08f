#include "operations/health.h"

#include "base/text.h"
#include "operations/approvals.h"
#include "operations/groups.h"
#include "operations/json.h"
#include "reading/gatekeeperuses.h"
#include "service/project/status.h"
#include "service/project/syncing.h"
#include "service/security/verifying.h"
#include "service/security/writeoff.h"

namespace dd {

static QJsonObject toJson(const Alarm &alarm)
{
    QJsonArray lines;
    for (const Digest &line : alarm.lines)
        lines << qs(toHex(line));
    return {{"id", qs(alarm.id)},
            {"kind", alarm.kind},
            {"message", Error{.message = alarm.message, .remedy = alarm.remedy}.text()},
            {"lines", lines}};
}

static QJsonObject toJson(const LostClaim &claim)
{
    return {{"issue", claim.issue}, {"by", claim.by}};
}

static QJsonObject toJson(const Check &check)
{
    return {{"name", check.name},
            {"state", nameAmong({"ok", "warning", "fault"}, check.state)},
            {"message", check.message},
            {"advice", check.remedy == Remedy::None ? check.hint : commandLineAdvice(check.remedy)}};
}

static QJsonObject toJson(const ProjectState &status)
{
    QJsonObject json{{"project", status.project},
                     {"name", status.name},
                     {"role", status.isRevoked ? "revoked" : toJson(status.role)},
                     {"events", status.events},
                     {"unpublished", status.unpublished},
                     {"pending", status.pending},
                     {"requests", status.requests},
                     {"needsPerson", status.needsPerson},
                     {"alarms", toJson(status.alarms)},
                     {"remote", status.remote},
                     {"protection", nameAmong({"unprotected", "unjoined", "protected"}, status.protection)},
                     {"autoStatus", status.autoStatus}};
    if (status.stalledPlans > 0)
        json["stalledPlans"] = status.stalledPlans;
    if (status.snoozed > 0)
        json["snoozed"] = status.snoozed;
    if (status.approvals != ApprovalsState())
        json["approvals"] = toJson(status.approvals);
    addIfAny(json, "title", status.title);
    addIfAny(json, "root", status.root);
    if (!status.pointsTo.isEmpty())
        json["warning"] =
            Error{.message = Msg::tr("This project is tied to %1, but this repository points to %2.")
                                 .arg(status.remote, status.pointsTo),
                  .remedy = Remedy::ConfirmRemote}
                .text();
    if (!status.key.isEmpty()) {
        json["key"] = status.key;
        json["passphrase"] = status.hasPassphrase;
    }
    return json;
}

/// It has the keys that scripts expect of any status, with values that tell nothing.
static QJsonObject toJson(const GatekeepersStatus &status)
{
    return {{"project", status.project}, {"name", status.name}, {"role", toJson(Role::Gatekeeper)},
            {"events", status.events},   {"unpublished", 0},    {"pending", status.pending},
            {"alarms", QJsonArray()}};
}

QJsonObject checkupJson(const std::vector<Check> &checks)
{
    return {{"ok", std::ranges::count(checks, Check::Fault, &Check::state) == 0}, {"checks", toJson(checks)}};
}

namespace {

Reply runSyncProject(Session &session, const Args &args)
{
    DD_TRY(const Synced synced, syncProject(session, args.flag("accept-remote")));
    QJsonObject json{{"received", synced.received},
                     {"published", synced.published},
                     {"restored", synced.restored},
                     {"alarms", toJson(synced.alarms)}};
    if (!synced.lostClaims.empty())
        json["lostClaims"] = toJson(synced.lostClaims);
    return json;
}

template <class Caller>
Reply runStatus(Caller &caller, const Args & /*none*/)
{
    return toJson(statusOf(caller));
}

Reply runVerifyProject(Session &session, const Args & /*none*/)
{
    const Verification found = verifyProject(session);
    return QJsonObject{{"ok", found.faults.empty()},
                       {"faults", toJson(found.faults)},
                       {"events", found.events},
                       {"records", found.records},
                       {"unverified", found.unverified}};
}

Reply runDismissAlarms(Session &session, const Args &args)
{
    DD_CHECK(dismissAlarms(session, args.words("id")));
    return QJsonObject{{"dismissed", args.strings("id").size()}};
}

Reply runWriteOff(AsPerson person, const Args &args)
{
    return args.flag("preview") ? toJson(previewWriteOff(person))
                                : replyOf(writeOff(person, args.text("reason")));
}

Reply runDoctor(Session &session, const Args & /*none*/)
{
    return checkupJson(diagnose(session));
}

} // namespace

Operations syncOperations()
{
    return {
        {"sync",
         "Fetch, merge and publish",
         {{"accept-remote", Param::Flag, Param::Option,
           "Confirm that the project now lives at this repository's origin"}},
         runSyncProject,
         FitsExcerpt},
        {"status",
         "Show what is unpublished, what waits for a person, and any alarms",
         {},
         {runStatus<Gatekeeper>, runStatus<Session>},
         FitsExcerpt},
    };
}

Operations verifyOperations()
{
    return {
        {"verify", "Check every chain, seal and line; the status is 1 on a fault", {}, runVerifyProject},
        {"alarm dismiss",
         "Stop showing alarms on this machine; “verify” still reports faults",
         {{"id", Param::Words, Param::Required, "Their ids in “status”"}},
         runDismissAlarms},
        {"alarm write-off",
         "Give up on missing lines that have stopped the gatekeeper's view, so that it moves on",
         {{"reason", Param::Text, Param::Option, "Why, for the history"}, PreviewParam},
         runWriteOff},
    };
}

Operations doctorOperations()
{
    return {{"doctor",
             "Check Git, the remote, keys, the store and the clock, and say what to do about each fault",
             {},
             runDoctor}};
}

} // namespace dd
