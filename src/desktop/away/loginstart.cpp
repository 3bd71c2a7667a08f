#include "desktop/away/loginstart.h"

#include "base/files.h"

#include <QDir>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

namespace dd {

namespace {

constexpr const char *ApplicationId = "app.deaddrop.Deaddrop";

#ifdef Q_OS_WIN

constexpr const char *RunKey = R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Run)";

bool hasLoginEntry()
{
    return QSettings(RunKey, QSettings::NativeFormat).contains(ApplicationId);
}

/// No words remove it, here and below.
Result<> setLoginEntry(const QStringList &words)
{
    QSettings run(RunKey, QSettings::NativeFormat);
    if (words.isEmpty())
        run.remove(ApplicationId);
    else
        run.setValue(ApplicationId, QString(u'"' + QDir::toNativeSeparators(words.join("\" \"")) + u'"'));
    run.sync();
    return run.status() == QSettings::NoError ? Result<>()
                                              : writeFailure(RunKey, Msg::tr("Access is denied."));
}

#else

#ifdef Q_OS_MACOS

QString loginEntryFile()
{
    return QDir::homePath() + "/Library/LaunchAgents/" + ApplicationId + ".plist";
}

QString loginEntryFor(const QStringList &words)
{
    QString arguments;
    for (const QString &word : words)
        arguments += "<string>" + word.toHtmlEscaped() + "</string>";
    return QStringLiteral(
               "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<plist version=\"1.0\"><dict>\n"
               "<key>Label</key><string>%1</string>\n<key>ProgramArguments</key><array>%2</array>\n"
               "<key>RunAtLoad</key><true/>\n</dict></plist>\n")
        .arg(ApplicationId, arguments);
}

#else

QString loginEntryFile()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/autostart/" +
           ApplicationId + ".desktop";
}

QString loginEntryFor(const QStringList &words)
{
    // A desktop entry unescapes its value first, and the quoted arguments after that.
    static const QRegularExpression special(R"((["`$\\]))");
    QStringList quoted;
    for (QString word : words)
        quoted << u'"' + word.replace(special, R"(\\1)").replace(u'\\', R"(\\)").replace(u'%', "%%") + u'"';
    return QStringLiteral("[Desktop Entry]\nType=Application\nName=Deaddrop\nIcon=%1\nExec=%2\n")
        .arg(ApplicationId, quoted.join(u' '));
}

#endif

bool hasLoginEntry()
{
    return QFile::exists(loginEntryFile());
}

Result<> setLoginEntry(const QStringList &words)
{
    QFile file(loginEntryFile());
    if (words.isEmpty())
        return !file.exists() || file.remove() ? Result<>() : writeFailure(file.fileName(), faultOf(file));
    QDir().mkpath(QFileInfo(file).path());
    return writeUsersFile(file.fileName(), loginEntryFor(words).toUtf8());
}

#endif

} // namespace

bool LoginStart::isOn()
{
    return hasLoginEntry();
}

void LoginStart::turn(bool on, const QString &home)
{
    m_problem = Problem::of(
        setLoginEntry(on ? QStringList{QCoreApplication::applicationFilePath(), "--in-tray", "--home", home}
                         : QStringList()));
    Q_EMIT changed();
}

} // namespace dd
