#include "service/people/founding.h"

#include "base/text.h"
#include "operations/groups.h"
#include "operations/issuejson.h"
#include "service/people/copying.h"
#include "service/people/ticketjoin.h"

namespace dd {

static QJsonObject toJson(const BaselinePreview::Thread &thread)
{
    QJsonObject json = toJson(thread.issue);
    json["comments"] = toJson(thread.comments);
    return json;
}

static QJsonObject toJson(const BaselinePreview::Setting &setting)
{
    return {{"kind", setting.kind}, {"name", setting.name}, {"description", setting.description}};
}

static QJsonObject toJson(const BaselinePreview &preview)
{
    return {{"project", preview.project},       {"preview", true},
            {"baseline", preview.id},           {"events", preview.events},
            {"issues", toJson(preview.issues)}, {"settings", toJson(preview.settings)}};
}

static QJsonObject toJson(const Founded &founded)
{
    QJsonObject json{{"project", founded.project}, {"root", founded.root}};
    if (founded.cleared)
        json["cleared"] = *founded.cleared;
    return withPublication(json, founded.publication);
}

static QJsonObject toJson(const Joined &joined)
{
    QJsonObject json{{"project", joined.project},   {"root", joined.root},
                     {"key", joined.key},           {"name", joined.name},
                     {"role", toJson(joined.role)}, {"wants", toJson(joined.wants)}};
    addIfAny(json, "approvals", joined.approvals);
    return withPublication(json, joined.publication);
}

static QJsonObject toJson(const Invitation &invitation)
{
    QJsonObject json{{"invitation", Invitation{invitation.root, invitation.url}.text()},
                     {"root", qs(invitation.root)},
                     {"url", invitation.url}};
    if (!invitation.approvals.isEmpty())
        json["forApprovers"] = invitation.text();
    return json;
}

namespace {

Reply runInitProject(Session &session, const Args &args)
{
    if (args.flag("copy")) {
        if (args.flag("preview") || args.has("baseline") || args.flag("force") || args.flag("epiq"))
            return fail(ErrorCode::Usage, Msg::tr("--copy takes no other option."));
        return replyOf(startCopy(session));
    }
    DD_TRY(const auto outcome, initProject(session, {args.flag("preview"), args.optionalText("baseline"),
                                                     args.flag("force"), args.flag("epiq")}));
    return std::visit([](const auto &reply) { return toJson(reply); }, outcome);
}

Reply runJoinProject(Session &session, const Args &args)
{
    if (args.has("ticket") && (args.has("root") || args.has("role")))
        return fail(ErrorCode::Usage, Msg::tr("A ticket names its root and its role, so give neither."));
    if (args.has("ticket"))
        return replyOf(joinWithTicket(session, args.string("ticket")));
    return replyOf(joinProject(
        session, {args.optionalString("root"), roleNamed(args.optionalText("role").value_or("agent"))}));
}

Reply runInvite(Session &session, const Args & /*none*/)
{
    return replyOf(invite(session));
}

} // namespace

Operations foundingOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    return {
        {"init",
         "Create a project, or protect an existing Epiq board, with you as its root",
         {{"epiq", Flag, Option, "Also write .epiq/project.json into the work tree, for Epiq to find"},
          {"preview", Flag, Option,
           "Only show the existing content that would be cleared for the gatekeeper"},
          {"baseline", Word, Option,
           "Go ahead only if the board is still the one with this id from --preview"},
          {"force", Flag, Option, "Go ahead although another key claims to be the root"},
          {"copy", Flag, Option, "Make this fork or template a project of its own, apart from the original"}},
         runInitProject},
        {"join",
         "Pin the project's root on this machine, and ask to be enrolled",
         {{"root", Word, Option, "The root's fingerprint, or an invitation; required without a terminal"},
          {"role", Word, Option, "The role to ask for (default: agent)",
           "agent|auditor|gatekeeper|approver|owner"},
          {"ticket", Text, Option,
           "Be enrolled at once with this ticket; - reads it, and the default is DEADDROP_TICKET"}},
         runJoinProject},
        {"invite", "Print an invitation for another machine or person", {}, runInvite},
    };
}

} // namespace dd
