#include "base/text.h"
#include "operations/groups.h"
#include "operations/json.h"
#include "service/people/keys.h"
#include "service/people/members.h"
#include "service/people/succeeding.h"
#include "service/people/unlockedkeys.h"

namespace dd {

static QJsonObject toJson(const MemberInfo &member)
{
    QJsonObject json{{"name", member.name},
                     {"key", member.key},
                     {"role", member.isRevoked   ? "revoked"
                              : member.isRequest ? "requested"
                                                 : toJson(member.role)},
                     {"root", member.isRoot},
                     {"since", isoTime(member.since)}};
    if (member.isSuccessor)
        json["successor"] = true;
    if (member.isTicket)
        json["ticket"] = true;
    if (member.isRequest)
        json["wants"] = toJson(member.role);
    return json;
}

static QJsonObject toJson(const ChangedMember &changed)
{
    return withPublication(toJson(changed.member), changed.publication);
}

static QJsonObject toJson(const Colleague &colleague)
{
    return {{"name", colleague.name}, {"role", toJson(colleague.role)}};
}

namespace {

Reply runAddMember(AsOwner owner, const Args &args)
{
    DD_TRY(const ChangedMember added, addMember(owner, {args.text("name"), roleNamed(args.text("role"))}));
    QJsonObject json = toJson(added);
    if (const QString warning = unlockedKeyWarning(owner.session());
        added.member.role == Role::Gatekeeper && !warning.isEmpty())
        json["warning"] = Error{.message = warning, .remedy = Remedy::SetPassphrase}.text();
    return json;
}

Reply runApproveMember(AsOwner owner, const Args &args)
{
    return replyOf(
        approveMember(owner, {args.text("key"), roleNamed(args.text("role")), args.optionalText("name")}));
}

Reply runRevokeMember(AsOwner owner, const Args &args)
{
    if (args.flag("preview"))
        return replyOf(previewRevocation(owner, args.text("key"), args.optionalString("since")));
    return replyOf(revokeMember(owner, args.text("key"), args.optionalString("since")));
}

Reply runNameSuccessor(AsOwner root, const Args &args)
{
    return replyOf(nameSuccessor(root, args.text("key")));
}

Reply runTakeOver(Session &session, const Args &args)
{
    const auto since = args.optionalString("since");
    return args.flag("preview") ? replyOf(previewTakeOver(session, since))
                                : replyOf(takeOver(session, since));
}

Reply listMembersForGatekeeper(Gatekeeper &gatekeeper, const Args & /*none*/)
{
    return toJson(gatekeeper.colleagues());
}

Reply runListMembers(Session &session, const Args & /*none*/)
{
    QJsonArray members;
    for (const MemberInfo &member : listMembers(session)) {
        QJsonObject json = toJson(member);
        json["here"] = member.isHere;
        json["you"] = member.isYou;
        members << json;
    }
    return members;
}

Reply runSetPassphrase(AsPerson person, const Args &args)
{
    DD_TRY(const KeyProtection key, setPassphrase(person, args.text("passphrase")));
    return QJsonObject{{"key", key.key}, {"passphrase", key.hasPassphrase}};
}

Reply runBackUpKey(AsPerson person, const Args &args)
{
    DD_TRY(const KeyBackup backup, backUpKey(person, args.string("file"), args.text("passphrase")));
    QJsonObject json{{"file", backup.file}, {"key", backup.key}};
    addIfAny(json, "warning", backup.warning);
    return json;
}

Reply runRestoreKey(Session &session, const Args &args)
{
    DD_TRY(const RestoredKey key,
           restoreKey(session, args.string("file"), args.optionalString("passphrase")));
    return QJsonObject{{"name", key.name}, {"key", key.key}, {"role", toJson(key.role)}};
}

} // namespace

Operations memberOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    const Param role{"role", Word, RequiredOption, "The role", "agent|auditor|gatekeeper|approver|owner"};
    const Param key{"key", Word, Required, "The key's fingerprint, as “join” prints it"};
    return {
        {"member add",
         "Make an identity on this machine and enrol it",
         {{"name", Word, Required, "Its name, for use with --as"}, role},
         runAddMember},
        {"member approve",
         "Enrol a key that has asked to join, or change a member's role",
         {key, role, {"name", Word, Option, "Enrol it under this name instead of the one it asked for"}},
         runApproveMember},
        {"member revoke",
         "Revoke a key for good, or decline its request",
         {key,
          {"since", Word, Option, "Also void what it signed from this date, time or age on, such as 3d"},
          PreviewParam},
         runRevokeMember},
        {"member list", "List members and requests to join", {}, {listMembersForGatekeeper, runListMembers}},
        {"root successor",
         "Name the owner who can take over if the root's key is lost or leaks",
         {key},
         runNameSuccessor},
        {"root take-over",
         "As the named successor, become the root and revoke the old one",
         {{"since", Word, Option, "Also void what the old root signed from this date, time or age on"},
          PreviewParam},
         runTakeOver},
    };
}

Operations keyOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    return {
        {"key backup",
         "Write your key to a file; without the root's, nobody can make a new owner",
         {{"file", Word, Required, "A new file"},
          {"passphrase", Secret, RequiredOption, "A passphrase for the backup (empty for none)"}},
         runBackUpKey},
        {"key restore",
         "Make a backed-up key this machine's person, and pin its root",
         {{"file", Word, Required, "The backup"}, {"passphrase", Secret, Option, "The backup's passphrase"}},
         runRestoreKey},
        {"key passphrase",
         "Set, change or remove the passphrase on your key",
         {{"passphrase", Secret, RequiredOption, "The new passphrase (empty for none)"}},
         runSetPassphrase},
    };
}

} // namespace dd
