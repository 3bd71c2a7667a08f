#include "service/kits/kit.h"

#include "base/files.h"
#include "base/text.h"
#include "service/approvals/reach.h"
#include "service/kits/agentkit.h"
#include "service/repos/linking.h"
#include "service/security/exposure.h"

#include <QDir>

namespace dd {

namespace {

/// Those of a kit's files that are to be written.
Result<KitFiles> filesToWrite(const QString &folder, KitFiles files, bool again)
{
    if (!again)
        return requireRoomFor(folder, files).map([&] { return files; });
    if (QDir(folder).entryList({"setup.sh", "run.sh", "run.cmd"}).isEmpty())
        return fail(ErrorCode::BadPath, Msg::tr("There is no kit in %1.").arg(folder),
                    Msg::tr("Leave out --again to make one."));
    std::erase_if(files, [&](const KitFile &file) {
        return (file.name == "instructions.md" || file.name == "Containerfile") &&
               QDir(folder).exists(file.name);
    });
    return files;
}

QString loopbackWarning(const SandboxPlan &plan)
{
    const QString &host = plan.workflow.address.host;
    return plan.engine != Engine::SandboxRuntime && (host == "localhost" || host.startsWith("127."))
               ? Msg::tr("Inside the sandbox, %1 is not this machine. Give an address that it can reach, "
                         "with --url.")
                     .arg(host)
               : QString();
}

Result<Kit> makeGatekeepersKit(Session &session, const MakeKit &request)
{
    DD_TRY(const GatekeeperPlan plan, planGatekeeper(session, request));
    Kit kit{plan.name, true, gatekeeperKit(plan)};
    if (request.folder) {
        DD_CHECK(requireOutsideRepositories(*request.folder));
        DD_TRY(const KitFiles files, filesToWrite(*request.folder, kit.files, request.again));
        DD_CHECK(writeGatekeepersKit(*request.folder, files, session.options().job));
    }
    return kit;
}

Result<Kit> makeAgentsKit(Session &session, const MakeKit &request)
{
    DD_TRY(const SandboxPlan plan, planSandbox(session, request));
    if (!request.isPreview)
        DD_CHECK(noteKitReach(session, plan.name, plan.places()));
    Kit kit{plan.name, false, agentKit(plan)};
    if (!request.folder)
        return kit;

    DD_TRY(const KitFiles files, filesToWrite(*request.folder, kit.files, request.again));
    QStringList warnings{plan.client ? loopbackWarning(plan) : QString()};
    // First, since it is what can still be refused.
    if (const auto owner = AsOwner::check(session); owner && plan.client) {
        DD_CHECK(keepOrGiveTicket(*owner, plan, request));
        kit.hasTicket = true;
    } else if (plan.client) {
        warnings << Msg::tr("Only an owner can put a ticket in a kit, so its sandbox will ask to be let in.");
    }
    DD_CHECK(writeKitFiles(*request.folder, files));
    const auto warnOf = [&](const Result<> &step) { warnings << (step ? QString() : step.error().text()); };
    if (plan.engine != Engine::SandboxRuntime)
        warnOf(copyProgramInto(*request.folder, session.options().job));
    for (const QString &program : plan.engine == Engine::SandboxRuntime
                                      ? programsOfSandboxRuntime() + QStringList{plan.client->name}
                                      : QStringList()) {
        if (findProgram(program).isEmpty())
            warnings << Msg::tr("%1 is not installed. Install it, and run this with --again.").arg(program);
    }
    if (const auto person = AsPerson::check(session)) {
        warnOf(linkCodeOf(*person, plan));
        if (kit.hasTicket || !plan.code.empty())
            kit.publication = publishDecision(session);
    }
    kit.warning = warnings.join(u' ').simplified();
    return kit;
}

} // namespace

Result<> requireOutsideRepositories(const QString &folder)
{
    QFileInfo existing(QDir::cleanPath(QDir(folder).absolutePath()));
    // A drive that is not there is its own parent.
    while (!existing.isDir() && existing.absolutePath() != existing.filePath())
        existing = QFileInfo(existing.absolutePath());
    const auto checkout = Checkout::locate(existing.filePath());
    if (!checkout)
        return {};
    return fail(
        ErrorCode::BadPath,
        Msg::tr("A gatekeeper's kit may not be inside the repository %1, where its client would read what "
                "agents have pushed.")
            .arg(checkout->itself().shown()),
        Msg::tr("Choose a folder outside every repository; nothing was written."));
}

Result<> giveTicket(AsOwner owner, const SandboxPlan &plan, const MakeKit &request)
{
    DD_TRY(const MadeTicket made, newTicket(owner, {request.name, plan.role, request.uses, request.until}));
    DD_CHECK(writeKitFiles(plan.folder, {{"ticket", {}, made.ticket + u'\n'}}));
    // In case the kit is in a repository.
    if (!QDir(plan.folder).exists(".gitignore"))
        DD_CHECK(writeKitFiles(plan.folder, {{".gitignore", {}, "/ticket\n/workspace/\n/program/\n"}}));
    return declareGrants(owner, made.info.key.toStdString(), grantsOf(plan));
}

const Member *ticketIn(Session &session, const QString &folder)
{
    const auto ticket = Ticket::parse(QString::fromUtf8(readSmallFile(folder + "/ticket")));
    return ticket ? session.projection().roster().find(SigningKey(ticket->seed).publicKey()) : nullptr;
}

Result<> keepOrGiveTicket(AsOwner owner, const SandboxPlan &plan, const MakeKit &request)
{
    Session &session = owner.session();
    const Member *ticket = ticketIn(session, plan.folder);
    if (!ticket || ticket->revoked)
        return giveTicket(owner, plan, request);
    if (!sameIgnoringCase(ticket->name, plan.name.toStdString()) || ticket->role != plan.role)
        return fail(ErrorCode::BadPath,
                    Msg::tr("The kit in %1 is for another name or role.").arg(plan.folder),
                    Msg::tr("Choose a new folder; nothing was written."));
    // A sandbox that is kept has its key, and needs the ticket no more.
    const TicketInfo info = ticketInfoOf(session.projection().roster(), *ticket, session.now());
    const bool hasJoined = info.used > 0 && QDir(plan.folder).exists("workspace");
    return hasJoined || info.state == TicketInfo::Open
               ? declareGrants(owner, fingerprintOf(ticket->key), grantsOf(plan))
               : giveTicket(owner, plan, request);
}

Result<> linkCodeOf(AsPerson person, const SandboxPlan &plan)
{
    Session &session = person.session();
    for (const SandboxPlan::Repository &repository : plan.code) {
        if (const auto known = findRepo(session, repository.address.url()); known && !known->refusal)
            continue;
        DD_TRY(const RepoLink link, proposeLink(session, repository.address.url(), {}));
        DD_CHECK(saveLink(session, link));
    }
    return {};
}

Result<Kit> makeKit(Session &session, const MakeKit &request)
{
    DD_TRY(const auto name, cleanName(request.name));
    DD_TRY(Kit kit, session.keyring().isGatekeeper(name) ? makeGatekeepersKit(session, request)
                                                         : makeAgentsKit(session, request));
    if (request.folder)
        kit.folder = QDir(*request.folder).absolutePath();
    return kit;
}

} // namespace dd
