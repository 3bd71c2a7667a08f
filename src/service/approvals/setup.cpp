#include "service/approvals/setup.h"

#include "board/connections.h"
#include "git/gitprogram.h"
#include "git/transport.h"
#include "service/approvals/reach.h"
#include "service/repos/repolinks.h"
#include "service/session/access.h"
#include "store/approvalssettings.h"
#include "store/courier.h"

#include <QDir>
#include <QTemporaryDir>

namespace dd {

namespace {

tl::unexpected<Error> workflowAt(const Remote &remote)
{
    return fail(
        ErrorCode::BadRemote,
        Msg::tr("%1 is a workflow repository, which sandboxes reach, so it cannot be the approvals remote.")
            .arg(remote.shown()),
        Msg::tr("Create a second repository, which only the gatekeeper's host and the approvers can reach."));
}

/// An alias, a mirror or another project's workflow repository is as open to sandboxes as this one's.
Result<> requireNoStateBranch(Session &session, const Remote &remote)
{
    const QTemporaryDir scratch(session.store().folder() + "/probe-XXXXXX");
    Job job = session.options().job;
    job.gitIncludes = GitProgram::conditionalIncludes(session.checkout().gitDir, scratch.path());
    // No such folder is there, so no file is read.
    DD_TRY(const Branch branch,
           Transport::create(remote, session.store().settings().project.branch, scratch.path(), job, "none")
               ->fetchAll());
    if (branch.tip.empty())
        return {};
    return workflowAt(remote);
}

Result<> requireNoLinkedCode(Session &session, const Remote &remote)
{
    for (const RepoLink &link : linkedRepos(session)) {
        if (link.kind != RepoLink::Workflow &&
            Remote::fromAddress(link.url, {}).destination() == remote.destination())
            return fail(
                ErrorCode::BadRemote,
                Msg::tr(
                    "%1 is linked to this project for agents' code, so it cannot be the approvals remote.")
                    .arg(remote.shown()),
                Msg::tr("Create a second repository, which only the gatekeeper's host and the approvers can "
                        "reach."));
    }
    return {};
}

} // namespace

Result<> adoptApprovalsRemote(Session &session, const QString &address)
{
    if (!session.keyring().pinnedRoot())
        return fail(ErrorCode::NoRoot, Msg::tr("This machine has not joined the project."), Remedy::PinRoot);
    if (address.trimmed().isEmpty())
        return fail(
            ErrorCode::Usage,
            Msg::tr("Give the address or the folder of a Git repository, or an invitation that names one."));
    const Remote remote = Remote::fromAddress(address.trimmed(), QDir::currentPath());
    if (!remote.isFolder())
        DD_CHECK(checkRepoUrl(remote.url));
    DD_CHECK(requireOutOfReach(session, remote));
    // A clone of such a repository is where a sandbox works.
    if (const auto clone =
            remote.isFolder() ? Checkout::locate(remote.url) : fail(ErrorCode::NoRepository, {});
        clone && clone->itself() == remote && !requireOutOfReach(session, clone->remote()))
        return workflowAt(remote);
    DD_CHECK(requireNoLinkedCode(session, remote));
    DD_CHECK(requireNoStateBranch(session, remote).map_error([&](Error error) {
        if (error.kind() == Failure::Unreachable)
            error.hint = remote.isFolder()
                             ? Msg::tr("Make one there with “git init --bare”. Nothing was changed.")
                             : Msg::tr("Check the address and the network. Nothing was changed.");
        return error;
    }));
    return switchApprovalsRemote(session.store(), remote, session.options().job);
}

Result<ApprovalsState> setApprovalsRemote(Session &session, const QString &address)
{
    DD_CHECK(requireMachinesUser(session, "approvals set"));
    DD_CHECK(adoptApprovalsRemote(session, address));
    if (session.options().syncsInBackground)
        return exchangeApprovals(session);
    if (const auto synced = syncWithApprovals(session); !synced)
        session.addCaveat(synced.error().text());
    return sortApprovalsMail(session);
}

Result<> turnApprovalsOff(Session &session)
{
    DD_CHECK(requireMachinesUser(session, "approvals off"));
    return ApprovalsSettings::wasEverOn(session.store().folder())
               ? switchApprovalsRemote(session.store(), std::nullopt, session.options().job)
               : Result<>();
}

} // namespace dd
