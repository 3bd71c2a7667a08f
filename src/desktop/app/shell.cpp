#include "desktop/app/shell.h"

#include "desktop/away/awaynotifier.h"
#include "desktop/project/workspace.h"
#include "desktop/settings/preferences.h"
#include "desktop/text/format.h"
#include "desktop/text/iconprovider.h"
#include "platform/system.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QIcon>
#include <QQmlComponent>
#include <QQuickStyle>
#include <QQuickWindow>
#include <QTimer>

#include <cstdio>

namespace dd {

namespace {

template <class T>
T *singletonOf(QQmlEngine &engine, const char *name)
{
    return engine.singletonInstance<T *>(qmlTypeId("Deaddrop", 1, 0, name));
}

} // namespace

Shell::Shell(const Launch &launch)
{
    if (QQuickStyle::name() != "Basic")
        QQuickStyle::setStyle("Basic");
    QGuiApplication::setWindowIcon(QIcon(QPixmap::fromImage(IconProvider::logo(256))));
    m_engine.addImportPath(":/qt/qml");
    m_engine.addImageProvider("icon", new IconProvider);
    // Qt 6.4 registers a module's types only once something imports it.
    QQmlComponent(&m_engine).setData("import Deaddrop\nTask {}", {});
    auto *preferences = singletonOf<Preferences>(m_engine, "Preferences");
    preferences->load(launch.home, launch.theme);
    m_workspace = singletonOf<Workspace>(m_engine, "Workspace");
    m_workspace->setHome(launch.home);
    QObject::connect(m_workspace, &Workspace::entered, preferences, &Preferences::enter);
    const auto apply = [this, preferences, language = std::optional<QString>()]() mutable {
        m_workspace->setPersonName(preferences->name().trimmed());
        m_workspace->setSyncInterval(preferences->syncSeconds());
        if (const QString code = preferences->language(); std::exchange(language, code) != code) {
            m_language.use(code);
            m_engine.retranslate();
            singletonOf<Format>(m_engine, "Format")->revise();
        }
    };
    QObject::connect(preferences, &Preferences::changed, &m_engine, apply);
    Q_EMIT preferences->changed();
    // The project opens on its worker while the QML loads.
    if (launch.path.isEmpty())
        m_workspace->start(requestFirstOf(QStringList{"."} + preferences->recent().mid(0, 1), launch.home));
    else
        m_workspace->open(launch.path);
    auto *projects = singletonOf<AllProjects>(m_engine, "AllProjects");
    projects->attach(m_workspace, preferences, singletonOf<Tray>(m_engine, "Tray"),
                     launch.path.isEmpty() ? preferences->recent().value(0)
                                           : platform::realPathIfThere(launch.path));
    singletonOf<AwayNotifier>(m_engine, "AwayNotifier")->attach(projects, preferences);

    m_engine.setInitialProperties({{"firstView", launch.view},
                                   {"firstIssue", launch.issue},
                                   {"startsHidden", launch.isInTray && Tray::available()}});
    m_engine.load(QUrl("qrc:/qt/qml/Deaddrop/Main.qml"));
}

QQuickWindow *Shell::window() const
{
    return qobject_cast<QQuickWindow *>(m_engine.rootObjects().value(0));
}

void Shell::raise()
{
    Q_EMIT singletonOf<Tray>(m_engine, "Tray")->showRequested({});
}

void Shell::screenshotAndExit(const QString &file)
{
    // Long enough for animations to end and for the inbox's buttons to arm.
    constexpr int QuietTicks = 9;
    auto *timer = new QTimer(&m_engine);
    QObject::connect(timer, &QTimer::timeout, &m_engine, [this, file, quiet = 0]() mutable {
        quiet = m_workspace->isBusy() ? 0 : quiet + 1;
        if (quiet != QuietTicks)
            return;
        const bool saved = window()->grabWindow().save(file);
        const QString problem =
            saved ? m_workspace->problem().text() : QStringLiteral("Could not write %1.").arg(file);
        if (!problem.isEmpty())
            std::fprintf(stderr, "%s\n", qPrintable(problem));
        QCoreApplication::exit(problem.isEmpty() ? 0 : 1);
    });
    timer->start(100);
}

} // namespace dd
