#include "cli/kitscripts.h"

#include "cli/commandline.h"
#include "cli/commands.h"
#include "platform/programs.h"
#include "service/kits/gatekeeperkit.h"
#include "service/kits/guardedstart.h"
#include "service/kits/kit.h"

#include <QDir>

namespace dd {

namespace {

Result<int> actForKit(const QString &flag, const QString &kit, const QStringList &arguments)
{
    DD_TRY(const GatekeeperPlan plan, GatekeeperPlan::readFrom(kit));
    if (!requireOutsideRepositories(kit))
        return fail(ErrorCode::BadPath, Msg::tr("This kit is in a Git repository."),
                    Msg::tr("Move it out, or the client would read what agents push there."));
    if (platform::locateProgram(plan.client->name).isEmpty())
        return notInstalled({plan.client->name});
    if (flag == RunKitFlag) {
        qputenv("DEADDROP_HOME", plan.home.toLocal8Bit());
        return runCommandLine(QStringList{"-C", plan.repository, "--as", plan.name, "work", "--plain"} +
                              arguments +
                              QStringList{"--", platform::ownProgram(), StartKitFlag, kit, "--headless"});
    }
    const bool isHeadless = arguments.value(0) == "--headless";
    return GuardedStart::of(plan, isHeadless).run(kit, arguments.mid(isHeadless ? 1 : 0));
}

} // namespace

std::optional<int> runKitScript(const QStringList &arguments)
{
    if (arguments.size() < 2 || (arguments.first() != StartKitFlag && arguments.first() != RunKitFlag))
        return std::nullopt;
    const Result<int> status =
        actForKit(arguments.at(0), QDir(arguments.at(1)).absolutePath(), arguments.mid(2));
    return status ? *status : reportError(status.error(), false);
}

} // namespace dd
