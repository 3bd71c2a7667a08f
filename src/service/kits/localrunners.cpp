#include "service/kits/localrunners.h"

#include "base/files.h"
#include "base/text.h"
#include "platform/programs.h"
#include "service/agents/controlling.h"
#include "service/kits/agentkit.h"
#include "service/kits/kit.h"
#include "service/people/enrolment.h"
#include "service/people/members.h"

#include <QDir>
#include <QJsonArray>

namespace dd {

namespace {

QString runnersFile(const Session &session)
{
    return session.store().folder() + "/runners.json";
}

Result<> saveAll(Session &session, const std::vector<LocalRunner> &runners)
{
    QJsonArray list;
    for (const auto &[kit, gitToken, modelKey] : runners) {
        list << QJsonObject{{"name", qs(kit.name)},
                            {"role", qs(nameOf(kit.role))},
                            {"client", kit.client},
                            {"model", kit.model},
                            {"modelUrl", kit.modelUrl},
                            {"url", kit.url.value_or(QString())},
                            {"push", QJsonArray::fromStringList(kit.pushTo)},
                            {"read", QJsonArray::fromStringList(kit.readFrom)},
                            {"gitToken", gitToken},
                            {"modelKey", modelKey}};
    }
    return writePrivateFile(runnersFile(session), compactJson(QJsonObject{{"runners", list}}));
}

auto isNamed(std::string_view name)
{
    return [name](const LocalRunner &runner) { return sameIgnoringCase(runner.kit.name, name); };
}

/// The request with what this machine decides.
MakeKit requestFor(const Session &session, MakeKit kit)
{
    // Its sandbox keeps its key, so it joins again only if that is lost.
    constexpr std::int64_t FewUses = 5;
    kit.folder = localKitsFolder(session) + u'/' + QFileInfo(session.store().folder()).fileName() + u'/' +
                 qs(derivedActorId(kit.name));
    kit.engine = nameOf(Engine::SandboxRuntime);
    kit.uses = FewUses;
    return kit;
}

Result<> requirePrograms(const MakeKit &kit)
{
    if (kit.role != Role::Gatekeeper)
        DD_CHECK(requireSandboxRuntime());
    if (const QStringList missing = programsMissingFor(kit.role, kit.client); !missing.isEmpty())
        return notInstalled(missing);
    return {};
}

Result<> enrolGatekeeper(AsOwner owner, const MakeKit &request)
{
    Session &session = owner.session();
    DD_CHECK(planGatekeeper(session, request));
    DD_CHECK(requireOutsideRepositories(request.folder.value_or(QString())));
    DD_TRY(const auto identity, session.keyring().find(request.name));
    if (identity && session.projection().roster().roleOf(identity->key) == Role::Gatekeeper)
        return {};
    return addMember(owner, {request.name, Role::Gatekeeper}).map([](const ChangedMember &) {});
}

Result<> enrolSandbox(AsOwner owner, const MakeKit &request)
{
    DD_TRY(const SandboxPlan plan, planSandbox(owner.session(), request));
    DD_CHECK(makePrivateFolder(plan.folder));
    DD_CHECK(keepOrGiveTicket(owner, plan, request));
    return linkCodeOf(owner.asPerson(), plan);
}

Result<KitFiles> filesOfSandbox(AsOwner owner, const MakeKit &request)
{
    Session &session = owner.session();
    DD_TRY(const SandboxPlan plan, planSandbox(session, request));
    const Member *ticket = ticketIn(session, plan.folder);
    if (ticket && ticket->revoked)
        return fail(ErrorCode::TicketEnded, Msg::tr("The ticket of %1 has been revoked.").arg(plan.name),
                    Msg::tr("To give it a new one, open its settings and start it from there."));
    if (!ticket || !QFileInfo::exists(plan.folder + "/workspace"))
        DD_CHECK(keepOrGiveTicket(owner, plan, request));
    return agentKit(plan);
}

} // namespace

std::vector<LocalRunner> listLocalRunners(Session &session)
{
    std::vector<LocalRunner> runners;
    for (const auto &item : readJsonFile(runnersFile(session)).value("runners").toArray()) {
        const QJsonValue saved = item;
        MakeKit kit{.name = saved["name"].toString().toStdString(),
                    .pushTo = saved["push"].toVariant().toStringList(),
                    .readFrom = saved["read"].toVariant().toStringList(),
                    .role = roleNamed(saved["role"].toString().toStdString()),
                    .client = saved["client"].toString(),
                    .model = saved["model"].toString(),
                    .modelUrl = saved["modelUrl"].toString()};
        if (!saved["url"].toString().isEmpty())
            kit.url = saved["url"].toString();
        runners.push_back({kit, saved["gitToken"].toString(), saved["modelKey"].toString()});
    }
    return runners;
}

std::vector<TicketInfo> listTicketsForElsewhere(Session &session)
{
    std::vector<TicketInfo> tickets = listTickets(session);
    for (const LocalRunner &runner : listLocalRunners(session)) {
        if (const Member *own = ticketIn(session, requestFor(session, runner.kit).folder.value_or(QString())))
            std::erase_if(tickets, [key = qs(fingerprintOf(own->key))](const TicketInfo &ticket) {
                return ticket.key == key;
            });
    }
    return tickets;
}

Control::State controlOnLocal(Session &session, const std::string &name)
{
    const auto member = findMember(session.projection(), name);
    return controlOn(session.projection(), member ? member->actor : derivedActorId(name)).state;
}

QStringList programsMissingFor(Role role, const QString &client)
{
    QStringList programs = role == Role::Gatekeeper ? QStringList() : programsOfSandboxRuntime();
    programs << client << (platform::IsWindows ? "" : "sh");
    programs.removeIf(
        [](const QString &program) { return program.isEmpty() || !findProgram(program).isEmpty(); });
    return programs;
}

Result<QString> saveLocalRunner(AsOwner owner, const LocalRunner &given)
{
    Session &session = owner.session();
    LocalRunner runner = given;
    DD_TRY(runner.kit.name, cleanName(given.kit.name));
    const bool isGatekeeper = runner.kit.role == Role::Gatekeeper;
    if (!clientNamed(runner.kit.client))
        return fail(ErrorCode::Usage, Msg::tr("Choose a client."));
    // A sandbox cannot use the person's own login, and Gemini CLI's is kept from a gatekeeper.
    if (runner.modelKey.isEmpty() && (!isGatekeeper || runner.kit.client == "gemini"))
        return fail(ErrorCode::Usage, Msg::tr("It needs a key for its model."));
    DD_CHECK(requirePrograms(runner.kit));

    std::vector<LocalRunner> runners = listLocalRunners(session);
    const auto known = std::ranges::find_if(runners, isNamed(runner.kit.name));
    if (known != runners.end() && known->kit.role != runner.kit.role)
        return fail(ErrorCode::NameTaken, Msg::tr("%1 runs here in another role.").arg(qs(known->kit.name)),
                    Msg::tr("Choose another name."));
    const MakeKit request = requestFor(session, runner.kit);
    DD_CHECK(isGatekeeper ? enrolGatekeeper(owner, request) : enrolSandbox(owner, request));
    (known == runners.end() ? runners.emplace_back() : *known) = runner;
    return saveAll(session, runners).map([&] { return qs(runner.kit.name); });
}

Result<> removeLocalRunner(AsOwner owner, const std::string &name)
{
    Session &session = owner.session();
    const QString folder = requestFor(session, {name}).folder.value_or(QString());
    if (const Member *ticket = ticketIn(session, folder); ticket && !ticket->revoked)
        DD_CHECK(revokeMember(owner, fingerprintOf(ticket->key)));
    std::vector<LocalRunner> runners = listLocalRunners(session);
    std::erase_if(runners, isNamed(name));
    DD_CHECK(saveAll(session, runners));
    return QDir(folder).removeRecursively()
               ? Result<>()
               : fail(ErrorCode::WriteFailed, Msg::tr("%1 could not be deleted.").arg(folder));
}

Result<KitLaunch> prepareLaunch(AsOwner owner, const std::string &name)
{
    Session &session = owner.session();
    const std::vector<LocalRunner> runners = listLocalRunners(session);
    const auto runner = std::ranges::find_if(runners, isNamed(name));
    const Client *client = runner == runners.end() ? nullptr : clientNamed(runner->kit.client);
    if (!client)
        return fail(ErrorCode::UnknownMember,
                    Msg::tr("%1 is not set up to run on this machine.").arg(qs(name)));
    const MakeKit request = requestFor(session, runner->kit);
    const QString folder = request.folder.value_or(QString());
    DD_CHECK(requirePrograms(request));

    // Only a gatekeeper runs outside a sandbox, and its kit's server refuses any other role.
    const bool isGatekeeper = request.role == Role::Gatekeeper;
    if (isGatekeeper && !session.keyring().isGatekeeper(name))
        return fail(ErrorCode::NotGatekeeper, Msg::tr("%1 is no gatekeeper on this machine.").arg(qs(name)));
    DD_CHECK(makePrivateFolder(folder));
    DD_TRY(KitFiles files, isGatekeeper ? planGatekeeper(session, request).map(gatekeeperKit)
                                        : filesOfSandbox(owner, request));
    DD_CHECK(isGatekeeper ? writeGatekeepersKit(folder, files, session.options().job)
                          : writeKitFiles(folder, files));
    if (controlOnLocal(session, name) != Control::Running)
        DD_CHECK(controlAgents(owner.asPerson(), {Control::Running, name}));
    // The sandbox learns of its ticket from the remote.
    if (!isGatekeeper && unpublishedCount(session.store()) > 0)
        DD_CHECK(syncSession(session));

    KitLaunch launch{findProgram("sh"), {folder + (isGatekeeper ? "/run.sh" : "/start.sh"), "--attached"}};
    if (platform::IsWindows)
        launch = {platform::ownProgram(), {RunKitFlag, folder, "--attached"}};
    QStringList path{qEnvironmentVariable("PATH")};
    for (const QString &program : {findProgram(client->name), findProgram("node")}) {
        if (!program.isEmpty())
            path << QDir::toNativeSeparators(QFileInfo(program).path());
    }
    path.removeAll(QString());
    launch.variables["PATH"] = path.join(QDir::listSeparator());
    if (!runner->modelKey.isEmpty())
        launch.variables[client->keyVariable] = runner->modelKey;
    if (!isGatekeeper)
        launch.variables[request.tokenVariable] = runner->gitToken;
    return launch;
}

} // namespace dd
