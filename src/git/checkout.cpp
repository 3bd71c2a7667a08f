#include "git/checkout.h"

#include "base/files.h"
#include "base/text.h"
#include "git/config.h"
#include "git/gitprogram.h"
#include "platform/system.h"

#include <QDir>

namespace dd {

namespace {

QString pathIn(const QString &file, const QByteArray &prefix = {})
{
    const QByteArray content = readSmallFile(file, 4096).trimmed();
    if (content.isEmpty() || !content.startsWith(prefix))
        return {};
    return QFileInfo(file).dir().absoluteFilePath(QString::fromUtf8(content.mid(prefix.size())));
}

Result<QString> chooseRemote(const GitConfig &config)
{
    const QStringList names = config.remotes();
    for (const QString &usual : {QStringLiteral("origin"), config.value("remote.pushdefault")}) {
        if (names.contains(usual))
            return usual;
    }
    if (names.size() < 2)
        return names.value(0);
    return fail(ErrorCode::BadRemote,
                Msg::tr("This repository has several remotes, and none is called origin: %1.")
                    .arg(shortened(names.join(", "), 200)),
                Msg::tr("Choose one with “git config remote.pushDefault NAME”."));
}

/// The shared Git directory that `candidate` is, or belongs to as a linked worktree's own.
QString sharedGitDir(const QString &candidate)
{
    const QString common = pathIn(candidate + "/commondir");
    const QString dir = common.isEmpty() ? candidate : common;
    return isGitDir(dir) ? platform::realPath(dir) : QString();
}

} // namespace

bool isGitDir(const QString &path)
{
    return QFileInfo(path + "/HEAD").isFile() && QFileInfo(path + "/objects").isDir() &&
           QFileInfo::exists(path + "/refs");
}

Result<Checkout> Checkout::locate(const QString &path)
{
    const QString shown = QDir::toNativeSeparators(QDir(path).absolutePath());
    if (!QFileInfo(path).isDir())
        return fail(ErrorCode::NoFolder, Msg::tr("There is no folder %1.").arg(shown),
                    Msg::tr("Check the path."));
    QDir dir(platform::realPath(path));
    do {
        const QString dotGit = dir.filePath(".git");
        const QString linked = pathIn(dotGit, "gitdir: ");
        if (const QString gitDir = sharedGitDir(linked.isEmpty() ? dotGit : linked); !gitDir.isEmpty())
            return Checkout{gitDir, dir.path()};
        if (const QString gitDir = sharedGitDir(dir.path()); !gitDir.isEmpty())
            return Checkout{gitDir, {}};
    } while (dir.cdUp());
    return fail(ErrorCode::NoRepository, Msg::tr("%1 is not a Git repository, nor inside one.").arg(shown),
                Msg::tr("Choose a clone of the workflow repository, or make one with “git init”."));
}

Result<> Checkout::create(const QString &path, const QString &origin)
{
    if (const QDir dir(path);
        dir.exists() && !dir.isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot))
        return fail(ErrorCode::NotEmpty,
                    Msg::tr("%1 already holds something.").arg(QDir::toNativeSeparators(path)),
                    Msg::tr("Choose a new or empty folder."));
    for (const char *folder : {"", "/objects/pack", "/refs/heads"})
        DD_CHECK(makePrivateFolder(path + folder));
    const QByteArray config = "[core]\n\trepositoryformatversion = 0\n\tbare = " +
                              QByteArray(path.endsWith("/.git") ? "false\n" : "true\n");
    DD_CHECK(writePrivateFile(path + "/config", origin.isEmpty() ? config : config + originSection(origin)));
    return writePrivateFile(path + "/HEAD", "ref: refs/heads/main\n");
}

QByteArray Checkout::originSection(const QString &url)
{
    return "[remote \"origin\"]\n\turl = \"" +
           url.toUtf8().replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "") +
           "\"\n\tfetch = +refs/heads/*:refs/remotes/origin/*\n";
}

Result<QString> Checkout::remoteName() const
{
    return chooseRemote(GitConfig(gitDir + "/config"));
}

Remote Checkout::remote() const
{
    const GitConfig config(gitDir + "/config");
    const QString section = "remote." + chooseRemote(config).value_or(QString());
    const QString origin = config.value(section + ".url");
    if (origin.isEmpty())
        return itself();
    Remote remote = Remote::fromAddress(config.rewrite(origin), itself().url);
    // A bundle can be cloned from, but it is nowhere to publish to.
    if (remote.isFolder() && QFileInfo(remote.url).isFile())
        return itself();
    if (const QString push = config.value(section + ".pushurl"); !push.isEmpty() && !remote.isFolder())
        remote.pushUrl = config.rewrite(push);
    return remote;
}

QString Checkout::setting(const QString &key) const
{
    const QString own = GitConfig(gitDir + "/config").value(key);
    return own.isEmpty() ? GitProgram::userSetting(key) : own;
}

QString Checkout::userName() const
{
    QString name = setting("user.name");
    for (const char *variable : {"USER", "USERNAME"}) {
        if (name.isEmpty())
            name = qEnvironmentVariable(variable);
    }
    return name.isEmpty() ? QStringLiteral("person") : name;
}

} // namespace dd
