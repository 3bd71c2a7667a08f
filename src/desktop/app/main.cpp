#include "desktop/app/runningwindow.h"
#include "desktop/app/shell.h"
#include "desktop/project/credentialprompter.h"
#include "desktop/shell/navigation.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QQmlExtensionPlugin>

#include <cstdio>

Q_IMPORT_QML_PLUGIN(DeaddropPlugin)

namespace {

int misuse(const QString &message)
{
    std::fprintf(stderr, "%s\n", qPrintable(message));
    return static_cast<int>(dd::Failure::Usage);
}

} // namespace

int main(int argc, char **argv)
{
    if (qEnvironmentVariableIsSet(dd::AskingVariable)) {
        const QCoreApplication application(argc, argv);
        return dd::runAskpass(QCoreApplication::arguments().value(1));
    }
#ifdef Q_OS_LINUX
    // Qt would abort for want of a display, even for --help or --screenshot, which need none.
    const bool headless = qEnvironmentVariableIsEmpty("DISPLAY") &&
                          qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
                          qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    const bool headless = false;
#endif
    if (headless) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("QT_QUICK_BACKEND", "software");
    }
    const QApplication application(argc, argv);
    QApplication::setApplicationName("deaddrop-desktop");
    QApplication::setDesktopFileName("app.deaddrop.Deaddrop");
    QApplication::setApplicationVersion(DEADDROP_VERSION);

    const QStringList views = dd::Navigation::viewNames();
    QCommandLineParser parser;
    parser.setApplicationDescription(
        "Deaddrop's window: the board, and the gate between agents and the gatekeeper.");
    const QCommandLineOption help = parser.addHelpOption();
    const QCommandLineOption version = parser.addVersionOption();
    parser.addOptions(
        {{"C", "Open the workflow repository at <path>.", "path"},
         {"view", "Start in <view>: " + views.join(", ") + u'.', "view"},
         {"issue", "Open the issue <ref>.", "ref"},
         {"theme", "Use the light or the dark <theme>.", "theme"},
         {"in-tray", "Start with the window hidden, if there is a tray."},
         {"home", "Keep keys, stores and settings in <folder>, in place of DEADDROP_HOME.", "folder"},
         {"screenshot", "Save the window to <file> once the view has loaded, and exit.", "file"}});
    if (!parser.parse(QApplication::arguments()))
        return misuse(parser.errorText());
    if (parser.isSet(help))
        parser.showHelp();
    if (parser.isSet(version))
        parser.showVersion();

    dd::Launch launch{.home = parser.value("home"),
                      .path = parser.value("C"),
                      .view = parser.value("view"),
                      .issue = parser.value("issue"),
                      .theme = parser.value("theme"),
                      .isInTray = parser.isSet("in-tray")};
    if (!launch.view.isEmpty() && !views.contains(launch.view))
        return misuse("--view must be one of: " + views.join(", ") + u'.');
    if (!QStringList{"", "light", "dark"}.contains(launch.theme))
        return misuse("--theme must be light or dark.");
    if (headless && !parser.isSet("screenshot"))
        return misuse("There is no display to open a window on. The “deaddrop” command works without one.");

    if (parser.optionNames().isEmpty() && dd::RunningWindow::raise(launch.home))
        return 0;
    dd::Shell shell(launch);
    if (!shell.window())
        return 1;
    std::optional<dd::RunningWindow> running;
    if (parser.isSet("screenshot"))
        shell.screenshotAndExit(parser.value("screenshot"));
    else
        running.emplace(launch.home, [&shell] { shell.raise(); });
    return QApplication::exec();
}
