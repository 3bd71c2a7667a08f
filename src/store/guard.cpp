#include "store/guard.h"

#include "base/files.h"
#include "base/hashmap.h"
#include "base/invisible.h"
#include "base/text.h"
#include "git/checkout.h"
#include "git/config.h"
#include "git/gitprogram.h"
#include "git/refs.h"
#include "store/merge.h"

#include <QDir>

namespace dd {

namespace {

constexpr const char *HookMark = "# Written by “deaddrop guard install”.";

tl::unexpected<Error> refusePush(const QString &why)
{
    return fail(
        ErrorCode::Guard, Msg::tr("Deaddrop refuses this push: %1").arg(why),
        Msg::tr(
            "The state branch only ever grows. To hide a line, quarantine it, and to remove one, purge it."));
}

/// With the hook's own environment, which is how Git lets it see the objects being pushed.
Result<Outcome> hookGit(const QStringList &arguments)
{
    return runCommand({.program = "git", .arguments = QStringList{"--no-replace-objects"} + arguments});
}

Result<QByteArray> hookGitOutput(const QStringList &arguments)
{
    DD_TRY(auto outcome, hookGit(arguments));
    if (!outcome.ok())
        return refusePush(Msg::tr("it could not be checked: %1").arg(outcome.errors.simplified()));
    return std::move(outcome.output);
}

QByteArray recordsAt(const QStringList &place, const QStringList &commits)
{
    // Each line comes without its file's name. A tree with no records is a failure, with no output.
    return hookGit(place + QStringList{"grep", "-h", "--text", "-e", ""} + commits +
                   QStringList{"--", qs(RecordsFolder)})
        .value_or(Outcome())
        .output;
}

Result<> requireNothingLost(const Source &source, const QString &before, const QString &after,
                            const std::function<bool(const Line &)> &mayLose)
{
    const QString file = revealed(qs(source.path));
    const auto mayGo = [&](std::string_view text) {
        const Digest digest = digestOf(text);
        const Line line{text, &digest, &source, 1};
        return !isWellFormed(line) || mayLose(line);
    };
    DD_TRY(const auto old, hookGitOutput({"cat-file", "blob", before}));
    if (source.kind == SourceKind::Media)
        return after.isEmpty() && mayGo(viewOf(old))
                   ? Result<>()
                   : refusePush(Msg::tr("it changes or removes %1.").arg(file));
    QByteArray now;
    if (!after.isEmpty()) {
        DD_TRY(now, hookGitOutput({"cat-file", "blob", after}));
    }
    HashSet<std::string_view> kept;
    for (const auto &[text, number] : splitLines(viewOf(now)))
        kept.insert(text);
    for (const auto &[text, number] : splitLines(viewOf(old))) {
        if (!kept.contains(text) && !mayGo(text))
            return refusePush(Msg::tr("it loses line %2 of %1.").arg(file).arg(number));
    }
    return {};
}

Result<> checkUpdate(const QString &before, const QString &after, const MayLose &mayLose)
{
    const auto mayLoseHere = [&](const Line &line) {
        return mayLose(line, [&] { return recordsAt({}, {before, after}); });
    };
    const auto isNothing = [](const QString &id) { return id.count(u'0') == id.size(); };
    if (isNothing(after))
        return refusePush(Msg::tr("it deletes the branch."));
    if (isNothing(before))
        return {};
    DD_TRY(const auto ancestry, hookGit({"merge-base", "--is-ancestor", before, after}));
    if (!ancestry.ok())
        return refusePush(Msg::tr("it is forced."));
    DD_TRY(const auto changes, hookGitOutput({"diff-tree", "-r", "-z", "--no-renames", "--no-abbrev", before,
                                              after, "--", ".epiq"}));
    // Pairs of ":oldmode newmode oldid newid status" and a path.
    const QByteArrayList fields = changes.split('\0');
    for (qsizetype i = 0; i + 1 < fields.size(); i += 2) {
        const QStringList change = QString::fromLatin1(fields[i]).split(u' ');
        const Source source = Source::fromPath(viewOf(fields[i + 1]));
        if (source.kind <= SourceKind::Media && change.value(0).startsWith(":100"))
            DD_CHECK(requireNothingLost(source, change.value(2),
                                        change.value(1).startsWith("100") ? change.value(3) : QString(),
                                        mayLoseHere));
    }
    return {};
}

} // namespace

Result<QString> installGuard(const QString &bareRepository, const QString &branch, const QString &program,
                             const QString &root)
{
    const QString folder = QDir(bareRepository).absolutePath();
    const GitConfig config(folder + "/config");
    if (!isGitDir(folder) || config.value("core.bare") != "true")
        return fail(ErrorCode::NoRepository, Msg::tr("%1 is not a bare Git repository.").arg(folder),
                    Msg::tr("Run this on the server, on the repository that is pushed to."));
    if (!isSafeBranchName(branch))
        return fail(ErrorCode::Usage,
                    Msg::tr("“%1” is not a branch name that Deaddrop can use.").arg(branch));
    const QString command = u'\'' + QString(program).replace(u'\'', "'\\''") + "' guard check --branch " +
                            branch + (root.isEmpty() ? "" : " --root " + root);
    QString path = folder + "/hooks/pre-receive";
    const bool redirected =
        !config.value("core.hookspath").isEmpty() || !GitProgram::userSetting("core.hooksPath").isEmpty();
    if (redirected || (QFile::exists(path) && !readSmallFile(path).contains(HookMark))) {
        return fail(
            ErrorCode::HookExists,
            redirected ? Msg::tr("core.hooksPath is set, so a hook in this repository would not run.")
                       : Msg::tr("%1 belongs to another tool, and was left alone.").arg(path),
            Msg::tr("Have your pre-receive hook pass its input to this command, and fail if it does: %1")
                .arg(command));
    }
    QFile hook(path);
    const QByteArray script = QByteArray("#!/bin/sh\n") + HookMark + "\nexec " + command.toUtf8() + '\n';
    if (!QDir().mkpath(folder + "/hooks") || !hook.open(QIODevice::WriteOnly) ||
        hook.write(script) != script.size() || !hook.flush() ||
        !hook.setPermissions(hook.permissions() | QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther |
                             QFile::ReadGroup | QFile::ReadOther))
        return writeFailure(path, faultOf(hook));
    return path;
}

QByteArray recordsOnBranch(const QString &bareRepository, const QString &branch)
{
    return recordsAt({"--git-dir", QDir(bareRepository).absolutePath()}, {"refs/heads/" + branch});
}

Result<> checkPush(const QString &updates, const QString &branch, const MayLose &mayLose)
{
    for (const QString &line : updates.split(u'\n', Qt::SkipEmptyParts)) {
        if (const QStringList update = line.split(u' '); update.value(2) == "refs/heads/" + branch)
            DD_CHECK(checkUpdate(update[0], update[1], mayLose));
    }
    return {};
}

} // namespace dd
