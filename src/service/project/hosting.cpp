#include "service/project/hosting.h"

#include "base/files.h"
#include "board/connections.h"
#include "git/gitprogram.h"
#include "git/transport.h"
#include "service/sync/publishing.h"

#include <QTemporaryDir>

namespace dd {

namespace {

/// Before anything is changed, so that a slip of the hand costs nothing and no other project is written to.
Result<> requireNoProjectAt(Session &session, const Remote &remote)
{
    const QTemporaryDir scratch(session.store().folder() + "/probe-XXXXXX");
    Job job = session.options().job;
    job.gitIncludes = GitProgram::conditionalIncludes(session.checkout().gitDir, scratch.path());
    const ProjectFile &project = session.store().settings().project;
    DD_TRY(const Branch branch, Transport::create(remote, project.branch, scratch.path(), job)->fetchAll());
    const auto file = std::ranges::find(branch.files, ProjectFilePath, &BranchFile::path);
    if (branch.tip.empty() || (file != branch.files.end() &&
                               ProjectFile::parse(file->content).value_or(ProjectFile()).id == project.id))
        return {};
    return fail(ErrorCode::OtherProject, Msg::tr("%1 holds another project.").arg(remote.shown()),
                Msg::tr("Create an empty repository for this one."));
}

} // namespace

bool isOnlyHere(const Session &session)
{
    return session.store().settings().remote == session.checkout().itself();
}

Result<QString> putOnServer(AsOwner owner, const QString &address)
{
    Session &session = owner.session();
    const Checkout &checkout = session.checkout();
    const StoreSettings before = session.store().settings();
    if (!isOnlyHere(session) || checkout.remoteName() != QString())
        return fail(ErrorCode::BadRemote,
                    Msg::tr("This repository has a remote already: %1.").arg(checkout.remote().shown()),
                    Msg::tr("To move it, change that with Git, and run “deaddrop sync --accept-remote”."));
    const Remote remote = Remote::fromAddress(address.trimmed(), QDir::currentPath());
    if (!QDir::isAbsolutePath(address.trimmed()))
        DD_CHECK(checkRepoUrl(address.trimmed()));
    const auto stays = [](Error error) {
        if (error.kind() == Failure::Unreachable)
            error.hint = Msg::tr("Check the address and the network. The project stays on this machine.");
        return error;
    };
    DD_CHECK(requireNoProjectAt(session, remote).map_error(stays));

    const QString configFile = checkout.gitDir + "/config";
    const QByteArray config = readSmallFile(configFile);
    DD_CHECK(writeUsersFile(configFile, config + '\n' + Checkout::originSection(remote.url)));
    const auto published = session.store().save({before.project, checkout.remote(), false}).and_then([&] {
        return syncSession(session);
    });
    if (!published) {
        DD_CHECK(writeUsersFile(configFile, config));
        DD_CHECK(session.store().save({before.project, before.remote, false}));
        return tl::unexpected(stays(published.error()));
    }
    return remote.shown();
}

} // namespace dd
