#include "git/mirror/heads.h"

#include "base/files.h"
#include "base/invisible.h"
#include "git/checkout.h"
#include "git/libgit.h"
#include "git/refs.h"
#include "platform/system.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>

namespace dd {

namespace {

constexpr std::size_t MostRefsRead = 200'000;

tl::unexpected<Error> usesSha256()
{
    return fail(ErrorCode::BadRepository,
                Msg::tr("The repository uses SHA-256 object names, which Deaddrop cannot read."));
}

bool isLegalBranchName(const QString &name)
{
    static const QRegularExpression forbidden(
        R"([\x00-\x20\x7f~^:?*\[\\\x{fffd}]|\.\.|@\{|//|(^|/)\.|\.lock(/|\z)|^[-/]|[./]\z)");
    return !name.isEmpty() && name.size() <= 200 && !name.contains(forbidden) && invisibleSpans(name).empty();
}

/// Follows a `.git` or `commondir` file, if there is one.
Result<QString> followPointer(const QString &file, const QByteArray &prefix, const QString &folder,
                              const QString &otherwise)
{
    if (QFileInfo(file).isSymLink())
        return notPlainFile(file);
    const QByteArray content = readSmallFile(file, 4096).trimmed();
    if (content.isEmpty() || !content.startsWith(prefix))
        return otherwise;
    QString target = platform::realPathIfThere(
        QFileInfo(file).dir().filePath(QString::fromUtf8(content.mid(prefix.size()))));
    if (target == folder || target.startsWith(folder + u'/'))
        return target;
    return fail(ErrorCode::BadRepository,
                Msg::tr("%1 points outside the linked folder, which Deaddrop does not follow.").arg(file),
                Msg::tr("If this is a worktree or a submodule, link the repository that it belongs to."));
}

} // namespace

void Heads::add(const QString &name, const QString &id)
{
    static const QRegularExpression idForm("^[0-9a-f]{40}\\z");
    if (isLegalBranchName(name) && id.contains(idForm) &&
        (tips.size() < MostRefsRead || name == defaultBranch))
        tips[name] = id;
    else
        ++skipped;
}

QJsonObject Heads::toJson() const
{
    QJsonObject ids;
    for (const auto &[name, id] : tips)
        ids[name] = id;
    return {{"default", defaultBranch}, {"tips", ids}, {"skipped", skipped}};
}

Heads Heads::fromJson(const QJsonObject &json)
{
    Heads heads{json["default"].toString(), {}, json["skipped"].toInt()};
    const QJsonObject ids = json["tips"].toObject();
    for (auto tip = ids.begin(); tip != ids.end(); ++tip)
        heads.tips[tip.key()] = tip->toString();
    return heads;
}

Result<Heads> parseAdvertisedHeads(const QByteArray &output)
{
    const QString prefix = "refs/heads/";
    Heads heads;
    for (const QByteArray &bytes : output.split('\n')) {
        const QString line = QString::fromUtf8(bytes);
        const QString value = line.section(u'\t', 0, 0);
        const QString ref = line.section(u'\t', 1);
        if (ref == "HEAD" && value.startsWith("ref: " + prefix))
            heads.defaultBranch = value.mid(5 + prefix.size());
        else if (value.size() == 64 && !value.startsWith("ref: "))
            return usesSha256();
        else if (ref.startsWith(prefix) && !value.startsWith("ref: "))
            heads.add(ref.mid(prefix.size()), value);
    }
    return heads;
}

Result<Heads> readHeads(const QString &gitDir, bool remoteToo)
{
    DD_CHECK(requirePlainLayout(gitDir, "refs/heads"));
    const auto symbolic = [&](const QString &file, const QByteArray &prefix) {
        const QByteArray content = readSmallFile(gitDir + u'/' + file, 1024).trimmed();
        return content.startsWith("ref: " + prefix) ? QString::fromUtf8(content.mid(5 + prefix.size()))
                                                    : QString();
    };
    Heads heads{symbolic("HEAD", "refs/heads/")};
    std::vector<std::pair<QString, QString>> places{{"refs/heads/", {}}};
    if (remoteToo) {
        places.emplace_back("refs/remotes/origin/", "origin/");
        if (const QString theirs = symbolic("refs/remotes/origin/HEAD", "refs/remotes/"); !theirs.isEmpty())
            heads.defaultBranch = theirs;
    }
    const QByteArrayList packed = readSmallFile(gitDir + "/packed-refs", 64 << 20).split('\n');
    for (const auto &[folder, shownAs] : places) {
        std::map<QString, QString> found;
        for (const QByteArray &line : packed) {
            const auto space = line.indexOf(' ');
            if (const QString ref = QString::fromUtf8(line.mid(space + 1)); ref.startsWith(folder))
                found[ref.mid(folder.size())] = QString::fromLatin1(line.left(space));
        }
        const QDir root(gitDir + u'/' + folder);
        for (QDirIterator file(root.path(), QDir::Files | QDir::NoSymLinks, QDirIterator::Subdirectories);
             file.hasNext() && found.size() < MostRefsRead;) {
            const QString path = file.next();
            found[root.relativeFilePath(path)] = QString::fromLatin1(readSmallFile(path, 256).trimmed());
        }
        for (const auto &[name, id] : found) {
            if (id.size() == 64)
                return usesSha256();
            if (!id.startsWith("ref: ") && !name.endsWith(".lock"))
                heads.add(shownAs + name, id);
        }
    }
    return heads;
}

Result<QString> gitDirWithin(const QString &folder)
{
    const QString shown = QDir::toNativeSeparators(folder);
    if (!QFileInfo::exists(folder))
        return fail(ErrorCode::Unreachable, Msg::tr("There is no folder %1.").arg(shown),
                    Msg::tr("Check the path, and that its disk is mounted."));
    // The path was made canonical when it was linked, so a link in it has been put there since.
    if (platform::realPath(folder) != folder)
        return notPlainFile(shown);
    const QString dotGit = folder + "/.git";
    DD_TRY(const QString own,
           followPointer(dotGit, "gitdir: ", folder, QFileInfo(dotGit).isDir() ? dotGit : folder));
    DD_TRY(QString gitDir, followPointer(own + "/commondir", {}, folder, own));
    if (!isGitDir(gitDir))
        return fail(ErrorCode::NoRepository, Msg::tr("%1 is not a Git repository.").arg(shown),
                    Msg::tr("Give the repository's top folder."));
    return gitDir;
}

} // namespace dd
