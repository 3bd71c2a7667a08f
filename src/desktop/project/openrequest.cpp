#include "desktop/project/openrequest.h"

#include "base/text.h"
#include "board/connections.h"
#include "demo/demo.h"
#include "service/people/founding.h"
#include "service/session/home.h"
#include "service/session/opening.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>

namespace dd {

namespace {

Result<Remote> typedRemote(const QString &address)
{
    Remote remote = Remote::fromAddress(address.trimmed(), QDir::homePath());
    return remote.isFolder() ? remote : checkRepoUrl(remote.url).map([&] { return remote; });
}

} // namespace

OpenRequest requestCreation(std::function<Result<QString>(const Job &)> findFolder)
{
    return {std::move(findFolder),
            [](Session &session) { return initProject(session, {}).map([](const auto &) {}); }, true};
}

OpenRequest requestFolder(const QString &path)
{
    return {[path](const Job &) { return path; }};
}

OpenRequest requestFirstOf(const QStringList &paths, const QString &home)
{
    const auto find = [paths, home](const Job &) -> Result<QString> {
        for (const QString &path : paths) {
            const auto checkout = Checkout::locate(path);
            // Any code repository would do as the working folder, so do not go to its remote on a guess.
            if (checkout && (!Home(home).storeOf(checkout->gitDir).isEmpty() || mentionsProject(*checkout)))
                return path;
        }
        return fail(ErrorCode::NoProject, {});
    };
    return {.findFolder = find, .quietly = true};
}

OpenRequest requestKnown(const QString &path, const QString &home)
{
    const auto find = [path, home](const Job &) -> Result<QString> {
        DD_TRY(const Checkout checkout, Checkout::locate(path));
        const QString store = Home(home).storeOf(checkout.gitDir);
        if (store.isEmpty())
            return fail(
                ErrorCode::NoProject,
                Msg::tr("%1 is no longer the repository that it was.").arg(QDir::toNativeSeparators(path)));
        if (Home::isDemo(store))
            return fail(ErrorCode::Cancelled, {});
        return path;
    };
    return {.findFolder = find, .isInBackground = true};
}

OpenRequest requestDemo(const QString &home)
{
    return {[home](const Job &job) {
        const QString folder =
            Home(home).path() + "/demo-" + QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss");
        return buildDemo(folder, home, job).map([](const Demo &demo) { return demo.workflow; });
    }};
}

OpenRequest requestAddress(const QString &text, const QString &home)
{
    const Invitation invitation = Invitation::parse(text);
    const bool invited = !invitation.url.isEmpty();
    const auto find = [address = invited ? invitation.url : text, home](const Job &) -> Result<QString> {
        DD_TRY(const Remote remote, typedRemote(address));
        if (remote.isFolder())
            return remote.url;
        const QString id = qs(repoIdOf(remote.url.toStdString()));
        QString folder = Home(home).path() + "/clones/" + id.right(12) + u'/' + id.chopped(13);
        if (!isGitDir(folder))
            DD_CHECK(Checkout::create(folder, remote.url));
        return folder;
    };
    const auto join = [text](Session &session) {
        return joinProject(session, {text, Role::Approver}).map([](const Joined &) {});
    };
    return invited ? OpenRequest{find, join} : OpenRequest{find};
}

OpenRequest requestNewProject(const QString &name, const QString &remote, const QString &home)
{
    const auto make = [name, remote, home](const Job &) -> Result<QString> {
        static const QRegularExpression unsafe(R"([<>:"/\\|?*\x00-\x1f]|^[. ]+|[. ]+$)");
        static const QRegularExpression reserved(R"(^(con|prn|aux|nul|com\d|lpt\d)(\.|$))",
                                                 QRegularExpression::CaseInsensitiveOption);
        const QString folderName = name.left(60).remove(unsafe);
        if (folderName.isEmpty() || folderName.contains(reserved))
            return fail(ErrorCode::BadName, Msg::tr("That name cannot be a folder's."),
                        Msg::tr("Choose another."));
        DD_TRY(const Remote origin, remote.trimmed().isEmpty() ? Remote() : typedRemote(remote));
        QString folder = Home(home).path() + "/clones/" +
                         QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss-zzz") + u'/' + folderName;
        return Checkout::create(folder, origin.url).map([&] { return folder; });
    };
    return requestCreation(make);
}

} // namespace dd
