#include "cli/commands.h"

#include "base/text.h"
#include "cli/localcommands.h"
#include "cli/render.h"
#include "operations/health.h"
#include "service/people/enrolment.h"
#include "service/people/unlockedkeys.h"
#include "service/project/excerpts.h"

namespace dd {

namespace {

/// On a terminal, shows what would be cleared and asks first.
Result<> confirmBaseline(Session &session, QJsonObject &arguments)
{
    if (arguments.contains("preview") || arguments.contains("baseline") || arguments.contains("copy") ||
        session.projection().log().size() == 0 || session.projection().clearance().isProtected())
        return {};
    QJsonObject previewing = arguments;
    previewing["preview"] = true;
    DD_TRY(const auto preview, invoke(session, "init", previewing));
    if (!preview["preview"].toBool())
        return {};
    render("init", preview);
    if (!terminal::confirm(Msg::tr("Protect this board?")))
        return fail(ErrorCode::Cancelled, Msg::tr("Cancelled."));
    arguments["baseline"] = preview["baseline"];
    return {};
}

/// On a terminal, shows what would become orders and asks first.
Result<> confirmAdoption(Session &session, QJsonObject &arguments)
{
    if (arguments.contains("preview") || arguments.contains("shown"))
        return {};
    DD_TRY(const auto preview,
           invoke(session, "issue adopt", {{"ref", arguments.value("ref")}, {"preview", true}}));
    if (preview["issues"].toArray().isEmpty())
        return {};
    render("issue adopt", preview);
    if (!terminal::confirm(Msg::tr("Make these orders?")))
        return fail(ErrorCode::Cancelled, Msg::tr("Cancelled."));
    arguments["shown"] = preview["id"];
    return {};
}

void confirmRoot(Session &session, QJsonObject &arguments)
{
    if (arguments.contains("root") || arguments.contains("ticket") || session.keyring().pinnedRoot())
        return;
    for (const Member &root : claimedRoots(session.projection())) {
        const QString fingerprint = qs(fingerprintOf(root.key));
        if (terminal::confirm(
                Msg::tr(
                    "A root calling itself “%1” has the fingerprint %2. Has an owner given you the same one?")
                    .arg(qs(root.name), fingerprint))) {
            arguments["root"] = fingerprint;
            return;
        }
    }
}

Result<QString> askNewPassphrase(const char *prompt)
{
    if (qEnvironmentVariableIsSet("DEADDROP_NEW_PASSPHRASE"))
        return qEnvironmentVariable("DEADDROP_NEW_PASSPHRASE");
    const auto first = terminal::ask(QString(prompt) + u':', true);
    if (!first)
        return fail(ErrorCode::Usage,
                    Msg::tr("Without a terminal, set DEADDROP_NEW_PASSPHRASE; empty means none."));
    if (!first->isEmpty() && terminal::ask(Msg::tr("Once more:"), true) != first)
        return fail(ErrorCode::PassphraseMismatch,
                    Msg::tr("The two passphrases differ, so nothing was changed."));
    return *first;
}

/// Takes the reply's warning away once there is no more cause for it.
void offerPassphrase(Session &session, QJsonValue &reply)
{
    if (reply["role"] != "gatekeeper" || unlockedKeyWarning(session).isEmpty() ||
        SigningKey::needsPassphrase(session.identity().secret) ||
        !terminal::confirm(unlockedKeyWarning(session) + u' ' + Msg::tr("Set a passphrase now?")))
        return;
    const Reply set = askNewPassphrase("The new passphrase").and_then([&](const QString &passphrase) {
        return invoke(session, "key passphrase", {{"passphrase", passphrase}});
    });
    if (!set)
        terminal::notice({Msg::tr("error:"), Ink::Red}, set.error().text());
    if (QJsonObject object = reply.toObject(); unlockedKeyWarning(session).isEmpty()) {
        object.remove("warning");
        reply = object;
    }
}

Reply runOperation(const Operation &operation, const Invocation &invocation, QJsonObject arguments)
{
    const std::string_view name = operation.name;
    DD_CHECK(checkArguments(operation.params, arguments));
    SessionOptions options = invocation.session;
    if (name == "init" && !arguments.contains("preview"))
        options.ifNoProject = IfNoProject::Create;
    options.joinsAsGatekeeper = name == "join" && arguments.value("role") == "gatekeeper";
    options.startsFromExcerpt = operation.fitsExcerpt;
    for (const Param &param : operation.params) {
        if (const QJsonValue ref = arguments.value(param.name); param.type == Param::Issue && ref.isString())
            options.expectedIssues.push_back(ref.toString().toStdString());
    }
    auto opening = Session::open(options);
    if (!opening && name == "doctor" && opening.error().kind() != Failure::NotAllowed)
        return checkupJson(diagnoseFailure(opening.error()));
    DD_TRY(auto opened, std::move(opening));
    // The process ends with this command, and freeing a large board piece by piece would only delay that.
    static Session *session = nullptr;
    session = opened.release();
    const bool canAsk = terminal::isInteractive() && !invocation.json && !session->isGated();
    if (canAsk) {
        if (name == "init")
            DD_CHECK(confirmBaseline(*session, arguments));
        else if (name == "issue adopt")
            DD_CHECK(confirmAdoption(*session, arguments));
        else if (name == "join")
            confirmRoot(*session, arguments);
    }
    DD_TRY(auto reply, invoke(*session, operation, arguments));
    if (canAsk && name == "member add")
        offerPassphrase(*session, reply);
    // A sandbox that has just joined would otherwise read the whole log again for its first order.
    if (options.startsFromExcerpt || name == "join")
        renewIndex(*session);
    const Events &corrupt = session->projection().log().corrupt();
    const auto stillThere = [](const Event *event) {
        return !session->store().journal().isDropped(event->line);
    };
    if (!session->isGated() && name == "issue list" && std::ranges::any_of(corrupt, stillThere))
        terminal::notice({Msg::tr("warning:"), Ink::Yellow},
                         Msg::tr("Corrupt lines were skipped. “deaddrop status” says where they are."));
    return reply;
}

std::optional<QString> askPassphrase(const QString &name)
{
    if (qEnvironmentVariableIsSet("DEADDROP_PASSPHRASE"))
        return qEnvironmentVariable("DEADDROP_PASSPHRASE");
    return terminal::ask(Msg::tr("Passphrase for the key of %1:").arg(name), true);
}

bool replacesText(const CliCommand &command)
{
    return std::string_view(command.name).ends_with(" edit");
}

Result<> completeArguments(const CliCommand &command, QJsonObject &arguments)
{
    for (const Param &param : command.params) {
        if ((param.type == Param::Text || param.type == Param::Table) && arguments.value(param.name) == "-") {
            DD_TRY(const QString input, terminal::readInput());
            if (input.trimmed().isEmpty() && !param.isRequired() && replacesText(command))
                return fail(ErrorCode::EmptyText, Msg::tr("Standard input is empty, so nothing was written."),
                            Msg::tr("To erase the text, give --%1 \"\".").arg(param.name));
            arguments[param.name] = input;
        } else if (command.name == std::string_view("secret add") && param.type == Param::Secret) {
            const auto typed = terminal::ask(Msg::tr("The secret:"), true);
            DD_TRY(arguments[param.name], typed ? Result<QString>(*typed) : terminal::readInput());
        } else if (param.type == Param::Secret && param.isRequired()) {
            DD_TRY(arguments[param.name], askNewPassphrase(param.help));
        }
    }
    if (command.name == std::string_view("join") && arguments.isEmpty() &&
        !qEnvironmentVariableIsEmpty("DEADDROP_TICKET"))
        arguments["ticket"] = qEnvironmentVariable("DEADDROP_TICKET");
    DD_TRY(arguments, checkArguments(command.params, arguments));
    return {};
}

} // namespace

const std::vector<CliCommand> &allCommands()
{
    static const std::vector<CliCommand> commands = [] {
        std::vector<CliCommand> all;
        for (const Operation &operation : allOperations()) {
            all.push_back({operation.name, operation.summary, operation.params,
                           [&operation](const Invocation &invocation, const QJsonObject &arguments) {
                               return runOperation(operation, invocation, arguments);
                           }});
        }
        std::ranges::move(localCommands(), std::back_inserter(all));
        return all;
    }();
    return commands;
}

const char *groupSummary(std::string_view word)
{
    static const std::map<std::string_view, const char *> summaries{
        {"issue", "File, read and change issues"},
        {"board", "Read and change boards"},
        {"lane", "Add, change and delete lanes"},
        {"tag", "List, delete and restore tags"},
        {"comment", "Change your own comments"},
        {"attachment", "Attach images to issues"},
        {"goal", "List and change goals"},
        {"plan", "File several orders at once, and let them run"},
        {"repo", "Link the repositories that agents push code to"},
        {"commit", "List commits, and put them on issues"},
        {"review", "Mark changed files, and remark on their lines"},
        {"member", "Enrol, list and revoke people and agents"},
        {"agent", "Pause, stop and resume agents"},
        {"project", "Rename the project"},
        {"server", "Put a local project on a Git server"},
        {"ticket", "Let throwaway sandboxes join by themselves"},
        {"relay", "Decide what passes the gate, in either direction"},
        {"approvals", "Approve the gatekeeper's drafts from another machine"},
        {"audit", "Judge inbound relays, as an auditor"},
        {"policy", "Show and change what the gate requires"},
        {"key", "Back up, restore and protect your key"},
        {"exposure", "See who can reach whom, and who was given what"},
        {"quarantine", "Take lines off the board, and put them back"},
        {"secret", "Register this machine's secrets, to stop drafts that hold them"},
        {"unpublished", "List, discard and reword writes that have not left this machine"},
        {"root", "Name a successor to the root, or take over as one"},
        {"alarm", "Dismiss alarms, and write off what is missing"},
        {"guard", "Protect the state branch on a Git server that you run"},
    };
    return valueOr(summaries, word, "");
}

int reportError(const Error &error, bool json)
{
    terminal::progress({});
    if (json)
        terminal::json(QJsonObject{{"error", errorJson(error)}});
    else
        terminal::notice({Msg::tr("error:"), Ink::Red}, error.text());
    return static_cast<int>(error.kind());
}

int execute(const CliCommand &command, const Invocation &given, QJsonObject arguments)
{
    Invocation invocation = given;
    // The graph's other formats are texts in the reply, and this one is the reply itself.
    invocation.json =
        given.json || (command.name == std::string_view("graph") && arguments.value("format") == "json");
    invocation.session.job.onProgress = terminal::progress;
    invocation.session.askPassphrase = askPassphrase;
    invocation.session.isUnderRunner = !qEnvironmentVariableIsEmpty("DEADDROP_RUNNER");
    if (invocation.session.isUnderRunner)
        invocation.session.runnersOrder = qEnvironmentVariable("DEADDROP_ISSUE").toStdString();
    const Reply reply =
        completeArguments(command, arguments).and_then([&] { return command.run(invocation, arguments); });
    if (!reply)
        return reportError(reply.error(), invocation.json);
    terminal::progress({});
    if (reply->isUndefined())
        return 0;
    if (invocation.json)
        terminal::json(*reply);
    else
        render(command.name, *reply);
    if (const QJsonValue warning = (*reply)["warning"]; warning.isString() && !invocation.json)
        terminal::notice({Msg::tr("warning:"), Ink::Yellow}, warning.toString());
    // Fetching several repositories fails if any of them did.
    int status = 0;
    for (const QJsonValue &item :
         command.name == std::string_view("repo fetch") ? itemsOf(*reply) : std::vector{*reply}) {
        if (item["offline"].toBool() || item["ok"] == false)
            status = std::max(
                status, static_cast<int>(item["offline"].toBool() ? Failure::Unreachable : Failure::Failed));
    }
    return status;
}

} // namespace dd
