#include "service/kits/kit.h"

#include "base/text.h"
#include "service/kits/agentkit.h"
#include "service/repos/linking.h"
#include "service/security/exposure.h"

#include <QDir>

namespace dd {

namespace {

Result<Kit> makeGatekeepersKit(Session &session, const MakeKit &request)
{
    DD_TRY(const GatekeeperPlan plan, planGatekeeper(session, request));
    Kit kit{plan.name, true, gatekeeperKit(plan)};
    if (request.folder) {
        DD_CHECK(requireOutsideRepositories(*request.folder));
        DD_CHECK(requireRoomFor(*request.folder, kit.files));
        DD_CHECK(writeKitFiles(*request.folder, kit.files));
    }
    return kit;
}

Result<Kit> makeAgentsKit(Session &session, const MakeKit &request)
{
    DD_TRY(const SandboxPlan plan, planSandbox(session, request));
    Kit kit{plan.name, false, agentKit(plan)};
    if (!request.folder)
        return kit;

    DD_CHECK(requireRoomFor(*request.folder, kit.files));
    QStringList warnings;
    // First, since it is what can still be refused.
    if (const auto owner = AsOwner::check(session); owner && plan.client) {
        DD_CHECK(giveTicket(*owner, plan, request));
        kit.hasTicket = true;
    } else if (plan.client) {
        warnings << Msg::tr(
            "Only an owner can put a ticket in a kit, so its sandbox will ask to be enrolled.");
    }
    DD_CHECK(writeKitFiles(*request.folder, kit.files));
    const auto warnOf = [&](const Result<> &step) { warnings << (step ? QString() : step.error().text()); };
    if (plan.engine != Engine::SandboxRuntime)
        warnOf(copyProgramInto(*request.folder, session.options().job));
    for (const QString &program : plan.engine == Engine::SandboxRuntime
                                      ? programsOfSandboxRuntime() + QStringList{plan.client->name}
                                      : QStringList()) {
        if (findProgram(program).isEmpty())
            warnings << Msg::tr("%1 is not installed. Install it, and make the kit again.").arg(program);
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
    while (!existing.isDir() && !existing.isRoot())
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
    return declareGrants(owner, made.info.key.toStdString(), grantsOf(plan));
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
