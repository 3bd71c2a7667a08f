#include "service/session/home.h"

#include "base/digest.h"
#include "base/files.h"
#include "base/text.h"
#include "log/ids.h"
#include "platform/programs.h"
#include "service/session/keyring.h"
#include "store/store.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

namespace dd {

namespace {

QString usualHome()
{
    QString own = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/deaddrop";
    // A Flatpak shares the folder of the programs around it, unless it has projects in its own already.
    if (platform::isInFlatpak() && !QFileInfo::exists(own + "/projects"))
        return platform::usersFolder("XDG_DATA_HOME", ".local/share") + "/deaddrop";
    return own;
}

} // namespace

Home::Home(const QString &path) : m_path(path.isEmpty() ? qEnvironmentVariable("DEADDROP_HOME") : path)
{
    if (m_path.isEmpty())
        m_path = usualHome();
    m_path = QDir(m_path).absolutePath();
}

QString Home::projectFolder(std::string_view projectId) const
{
    return m_path + "/projects/" +
           (isUlid(projectId) ? qs(projectId) : qs(toHex(digestOf(projectId))).left(32));
}

QString Home::placeFile(const QString &gitDir) const
{
    // The birth time tells a new repository from an old one that was at the same path.
    const QString place = gitDir + u'\n' + QString::number(QFileInfo(gitDir).birthTime().toMSecsSinceEpoch());
    return m_path + "/places/" + qs(toHex(digestOf(place.toStdString()))).left(32);
}

QString Home::storeOf(const QString &gitDir) const
{
    const QString name = QString::fromUtf8(readSmallFile(placeFile(gitDir), 64));
    const QString folder = m_path + "/projects/" + name;
    return !name.isEmpty() && Store::exists(folder) ? folder : QString();
}

void Home::remember(const QString &gitDir, const QString &projectFolder) const
{
    (void)writePrivateFile(placeFile(gitDir), QFileInfo(projectFolder).fileName().toUtf8());
}

QStringList Home::repositories() const
{
    QStringList paths;
    for (const QFileInfo &project :
         QDir(m_path + "/projects").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (!isDemo(project.filePath()))
            paths << QString::fromUtf8(readSmallFile(project.filePath() + "/repository"));
    }
    paths.removeAll(QString());
    return paths;
}

void Home::noteRepository(const QString &projectFolder, const QString &path)
{
    const QString file = projectFolder + "/repository";
    if (!QFile::exists(QString::fromUtf8(readSmallFile(file))))
        (void)writePrivateFile(file, path.toUtf8(), Durability::Cache);
}

bool Home::isDemo(const QString &projectFolder)
{
    return QFile::exists(projectFolder + "/demo");
}

bool Home::holdsGatekeeper() const
{
    const auto projects = QDir(m_path + "/projects").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
    return std::ranges::any_of(projects, [](const QFileInfo &project) {
        return Keyring(project.filePath()).holdsGatekeeper() && !isDemo(project.filePath());
    });
}

Result<> Home::markAsDemo(const QString &projectFolder)
{
    return writePrivateFile(projectFolder + "/demo", {});
}

} // namespace dd
