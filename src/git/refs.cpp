#include "git/refs.h"

#include "base/files.h"
#include "git/config.h"
#include "git/libgit.h"
#include "platform/system.h"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QDir>
#include <QRegularExpression>
#include <QThread>

namespace dd {

namespace {

constexpr qsizetype IdLength = 40;

QString symbolicTarget(const QString &file)
{
    const QByteArray content = readSmallFile(file, 1024).trimmed();
    return content.startsWith("ref: ") ? QString::fromUtf8(content.mid(5)) : QString();
}

QByteArray packedRef(const QString &gitDir, const QString &ref)
{
    const QByteArray packed = readSmallFile(gitDir + "/packed-refs", 256 << 20);
    const auto end = packed.indexOf(' ' + ref.toUtf8() + '\n');
    const auto start = end < 0 ? 0 : packed.lastIndexOf('\n', end) + 1;
    return end < 0 ? QByteArray() : packed.mid(start, end - start);
}

Result<> takeRefLock(QFile &lock)
{
    // A lock names no owner. Git holds one for milliseconds, so an old one was left by a crash; and were
    // its owner only asleep, a later sync would put back whatever it overwrote.
    constexpr int AbandonedAfterSeconds = 10;
    const QDeadlineTimer deadline(std::chrono::seconds(AbandonedAfterSeconds + 5));
    for (int refusals = 0; !lock.open(QIODevice::WriteOnly | QIODevice::NewOnly);) {
        const QFileInfo held(lock.fileName());
        if ((!held.exists() && ++refusals > 20) || deadline.hasExpired())
            return writeFailure(lock.fileName(), faultOf(lock));
        if (held.exists() && held.lastModified().secsTo(QDateTime::currentDateTime()) > AbandonedAfterSeconds)
            QFile::remove(lock.fileName());
        QThread::msleep(3);
    }
    return {};
}

} // namespace

bool isSafeBranchName(const QString &name)
{
    static const QRegularExpression form(R"(^\w[\w.-]*(/\w[\w.-]*)*\z)");
    return name.size() < 200 && form.match(name).hasMatch() && !name.contains("..") &&
           !name.endsWith(".lock");
}

Result<std::string> readRef(const QString &gitDir, const QString &ref)
{
    static const QRegularExpression idForm("^[0-9a-f]{40}([0-9a-f]{24})?\\z");
    if (ref == "HEAD") {
        if (const QString branch = symbolicTarget(gitDir + "/HEAD"); branch.startsWith("refs/"))
            return isSafeBranchName(branch) ? readRef(gitDir, branch) : std::string();
    }
    QByteArray id = readSmallFile(gitDir + u'/' + ref, 1024).trimmed();
    if (id.isEmpty())
        id = packedRef(gitDir, ref);
    if (!id.isEmpty() && !idForm.match(QString::fromLatin1(id)).hasMatch())
        return fail(ErrorCode::BadRepository, Msg::tr("The ref %1 in %2 is damaged.").arg(ref, gitDir));
    return id.left(IdLength).toStdString();
}

bool isPlainlyAt(const QString &gitDir, const QString &ref, const std::string &tip)
{
    if (gitDir.isEmpty() || tip.empty())
        return false;
    const QString loose = gitDir + u'/' + ref;
    if (const QFileInfo file(loose); file.exists() || file.isSymLink())
        return platform::peekFile(loose, 1024) == tip + '\n';
    return platform::peekFile(gitDir + "/packed-refs", 1 << 20).find(tip + ' ' + ref.toStdString() + '\n') !=
           std::string::npos;
}

tl::unexpected<Error> refHasMoved()
{
    return fail(ErrorCode::PushRefused, Msg::tr("Someone else published first."), Msg::tr("Sync again."));
}

Result<> moveRef(const QString &gitDir, const QString &ref, const std::string &from, const std::string &to)
{
    const QString path = gitDir + u'/' + ref;
    const QString folder = QFileInfo(path).absolutePath();
    QDir().mkpath(folder);
    QFile lock(path + ".lock");
    DD_CHECK(takeRefLock(lock));
    const auto current = readRef(gitDir, ref);
    const bool unmoved = current && *current == from;
    const bool written =
        unmoved && lock.write(QByteArray::fromStdString(to + '\n')) > IdLength && platform::flushToDisk(lock);
    const QString reason = written ? Msg::tr("it cannot be replaced") : faultOf(lock);
    lock.close();
    if (written && platform::replaceFile(lock.fileName(), path)) {
        platform::flushFolder(folder);
        return {};
    }
    lock.remove();
    return unmoved ? writeFailure(path, reason) : refHasMoved();
}

bool isCheckedOut(const QString &gitDir, const QString &ref)
{
    if (GitConfig(gitDir + "/config").value("core.bare") != "true" && symbolicTarget(gitDir + "/HEAD") == ref)
        return true;
    const auto worktrees = QDir(gitDir + "/worktrees").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
    return std::ranges::any_of(
        worktrees, [&](const QFileInfo &tree) { return symbolicTarget(tree.filePath() + "/HEAD") == ref; });
}

Result<> requirePlainLayout(const QString &gitDir, const QString &ref)
{
    const QString hint = Msg::tr("Reach it over SSH or HTTP, or use an ordinary repository.");
    if (QFileInfo::exists(gitDir + "/reftable"))
        return fail(ErrorCode::BadRepository,
                    Msg::tr("%1 keeps its refs in a reftable, which Deaddrop cannot read.").arg(gitDir),
                    hint);
    if (GitConfig(gitDir + "/config").value("extensions.objectformat").toLower() == "sha256")
        return fail(ErrorCode::BadRepository,
                    Msg::tr("%1 uses SHA-256 object names, which Deaddrop cannot read.").arg(gitDir));

    QStringList paths{gitDir, gitDir + "/objects", gitDir + "/packed-refs"};
    for (QString part = ref; !part.isEmpty(); part = part.section(u'/', 0, -2))
        paths << gitDir + u'/' + part;
    for (const QString &path : paths) {
        if (platform::kindOf(path) == platform::FileKind::Other)
            return notPlainFile(path);
    }
    for (const char *folder : {"/objects", "/objects/pack"}) {
        for (const platform::Entry &entry : platform::entriesOf(gitDir + folder)) {
            if (entry.kind == platform::FileKind::Other)
                return notPlainFile(gitDir + folder + u'/' + entry.name);
        }
    }
    return {};
}

} // namespace dd
