#include "git/remote.h"

#include "base/credentials.h"
#include "platform/system.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace dd {

Remote Remote::fromAddress(const QString &address, const QString &base)
{
    // As in Git, a colon before any slash makes a URL, unless it follows a drive letter.
    static const QRegularExpression urlForm(R"(^[^/\\]{2,}:)");
    const bool fileUrl = address.startsWith("file://", Qt::CaseInsensitive);
    if (!fileUrl && urlForm.match(address).hasMatch())
        return {address};
    // Git for Windows takes file://C:/a too, where Qt would read a host.
    static const QRegularExpression beforeDrive("^file://(?=[a-z]:[/\\\\])",
                                                QRegularExpression::CaseInsensitiveOption);
    QString path = fileUrl ? QUrl(QString(address).replace(beforeDrive, "file:///")).toLocalFile() : address;
    if (path.startsWith("~/"))
        path = QDir::homePath() + path.mid(1);
    path = platform::realPath(QDir::cleanPath(QDir(base).absoluteFilePath(path)));
    return {path.endsWith("/.git") ? path.chopped(5) : path};
}

bool Remote::isFolder() const
{
    return QDir::isAbsolutePath(url);
}

QString Remote::shown() const
{
    return isFolder() ? QDir::toNativeSeparators(url) : withoutCredentials(url);
}

QString Remote::destination() const
{
    static const QRegularExpression schemeAndUser(R"(^(\w[\w+.-]*://)?([^/]*@)?)");
    static const QRegularExpression ending(R"(/*(\.git)?/*$)");
    if (isFolder())
        return url;
    QString address = (pushUrl.isEmpty() ? url : pushUrl).toLower();
    if (const qsizetype colon = address.indexOf(u':'); colon > 0 && !address.contains("://"))
        address[colon] = u'/';
    address.truncate(address.indexOf(ending));
    return address.remove(schemeAndUser).replace("//", "/");
}

} // namespace dd
