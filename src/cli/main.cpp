#include "cli/commandline.h"
#include "cli/kitscripts.h"
#include "git/helper.h"
#include "git/mirror/codehelper.h"
#include "platform/programs.h"

#include <QCoreApplication>

int main(int argc, char **argv)
{
    if (argc > 3 && std::string_view(argv[1]) == dd::platform::KeeperFlag)
        return dd::platform::keepProcesses(QByteArray(argv[2]).toLongLong(), argv + 3);
    // Qt warns on every start in the plain C locale, which is what sandboxes usually have.
    if (qEnvironmentVariableIsEmpty("LC_ALL") || qgetenv("LC_ALL") == "C" || qgetenv("LC_ALL") == "POSIX")
        qputenv("LC_ALL", "C.UTF-8");
    dd::platform::useByteStreams();
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationVersion(DEADDROP_VERSION);
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    if (arguments.value(0).toStdString() == dd::HelperFlag)
        return dd::runHelper();
    if (arguments.value(0).toStdString() == dd::CodeHelperFlag)
        return dd::runCodeHelper();
#ifdef Q_OS_WIN
    // For the installer.
    if (arguments.value(0) == "--user-path")
        return dd::platform::setOnUsersPath(QCoreApplication::applicationDirPath().toStdWString(),
                                            arguments.value(1) == "add")
                   ? 0
                   : 1;
#endif
    if (const std::optional<int> status = dd::runKitScript(arguments))
        return *status;
    return dd::runCommandLine(arguments);
}
