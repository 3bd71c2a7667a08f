#include "operations/groups.h"
#include "operations/json.h"
#include "service/kits/kit.h"
#include "service/project/hosting.h"
#include "service/project/naming.h"

namespace dd {

static QJsonObject toJson(const KitFile &file)
{
    return {{"name", file.name}, {"purpose", file.purpose}, {"content", file.content}};
}

static QJsonObject toJson(const Kit &kit)
{
    QJsonObject json = withPublication(
        {{"name", kit.name}, {"gatekeeper", kit.isForGatekeeper}, {"files", toJson(kit.files)}},
        kit.publication);
    // The kit is there whether or not the remote is, and its command has always succeeded offline.
    json.remove("offline");
    addIfAny(json, "folder", kit.folder);
    addIfAny(json, "warning", QString(json.value("warning").toString() + u' ' + kit.warning).trimmed());
    if (kit.hasTicket)
        json["hasTicket"] = true;
    return json;
}

namespace {

Reply runMakeKit(Session &session, const Args &args)
{
    MakeKit request{.name = args.text("name"),
                    .pushTo = args.strings("push"),
                    .readFrom = args.strings("read"),
                    .url = args.optionalString("url"),
                    .otherTokens = args.strings("token"),
                    .provider = args.string("provider"),
                    .role = roleNamed(args.optionalText("role").value_or("agent")),
                    .client = args.string("client"),
                    .engine = args.string("engine"),
                    .model = args.string("model"),
                    .modelUrl = args.string("model-url"),
                    .uses = args.number("uses", UsualTicketUses),
                    .folder = args.optionalString("out"),
                    .again = args.flag("again")};
    request.tokenVariable = args.optionalString("token-variable").value_or(request.tokenVariable);
    request.until = args.optionalString("until").value_or(request.until);
    return replyOf(makeKit(session, request));
}

Reply runPutOnServer(AsOwner owner, const Args &args)
{
    DD_TRY(const QString remote, putOnServer(owner, args.string("url")));
    return QJsonObject{{"remote", remote}, {"published", true}};
}

Reply runRenameProject(AsPerson person, const Args &args)
{
    DD_TRY(const RenamedProject renamed, renameProject(person, args.text("name")));
    return withPublication({{"title", renamed.name}}, renamed.publication);
}

} // namespace

Operations sandboxOperations()
{
    using enum Param::Type;
    using enum Param::Use;
    return {
        {"sandbox",
         "Make the kit that runs an agent or auditor in a sandbox, or a gatekeeper with no other tools",
         {{"name", Word, Required, "The agent's name, or that of a gatekeeper on this machine"},
          {"client", Word, Option, "Make a complete kit, with a ticket and a start.sh, for this client",
           "claude|codex|gemini|opencode"},
          {"engine", Word, Option, "The sandbox of a complete kit (default: srt, which is sandbox-runtime)",
           "srt|openshell|container"},
          {"role", Word, Option, "The role (default: agent)", "agent|auditor"},
          {"push", Words, Option, "The https address of a code repository that it may read and push to"},
          {"read", Words, Option, "The https address of a repository that it may only read"},
          {"url", Word, Option,
           "The workflow repository's https address, if this machine reaches it another way"},
          {"token-variable", Word, Option,
           "The variable that holds the token for the workflow's host (default: GITHUB_TOKEN)"},
          {"token", Words, Option, "HOST=VARIABLE, for the token of another host"},
          {"provider", Word, Option,
           "Bind the token to this OpenShell provider, whose profile must have no endpoints"},
          {"model", Word, Option, "The model, as the client names it"},
          {"model-url", Word, Option, "The model's address, if it is not the client's usual one"},
          Param{"uses", Number, Option, "How many sandboxes the ticket admits (default: 1000)"}.upTo(
              MostTicketUses),
          {"until", Word, Option, "When the ticket expires (default: 30d)"},
          {"out", Word, Option, "Write the files into this folder"},
          {"again", Flag, Option,
           "Renew the kit in that folder, keeping its ticket, instructions.md, Containerfile and workspace"}},
         runMakeKit},
        {"server set",
         "Put a project that is only on this machine on a Git server, where sandboxes can reach it",
         {{"url", Word, Required, "The address of an empty repository"}},
         runPutOnServer},
        {"project rename",
         "Give the project the name that every member's window and reports show",
         {{"name", Word, Required, "One line, at most 80 characters"}},
         runRenameProject}};
}

} // namespace dd
