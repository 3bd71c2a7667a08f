#include "base/remedy.h"

#include "base/result.h"

namespace dd {

QString commandLineAdvice(Remedy remedy)
{
    switch (remedy) {
    case Remedy::None: break;
    case Remedy::AddMember: return Msg::tr("An owner can add it with “deaddrop member add”.");
    case Remedy::AskForInvitation:
        return Msg::tr("Get it, or an invitation, from an owner, and pass it as --root.");
    case Remedy::ChangeRole:
        return Msg::tr("Choose another name, or change the role with “deaddrop member approve”.");
    case Remedy::ConfirmRemote:
        return Msg::tr("If the project has moved, a person confirms that with “deaddrop sync "
                       "--accept-remote”. If this is a "
                       "fork or a template, “deaddrop init --copy” makes it a project of its own.");
    case Remedy::CreateProject: return Msg::tr("Start one there with “deaddrop init”.");
    case Remedy::FetchBoard: return Msg::tr("If it should have one, run “deaddrop repo fetch”.");
    case Remedy::FetchCommit:
        return Msg::tr("Give at least seven characters, and run “deaddrop repo fetch” if it is new.");
    case Remedy::JoinInstead:
        return Msg::tr(
            "Ask them for an invitation and run “deaddrop join”. If their root is a forgery, run "
            "“deaddrop init --force”. If this is a fork or a template, run “deaddrop init --copy”.");
    case Remedy::JoinProject:
        return Msg::tr("Run “deaddrop join”, or “deaddrop init” if nobody has protected it yet.");
    case Remedy::ListAlarms: return Msg::tr("“deaddrop status” lists them.");
    case Remedy::ListAttachments: return Msg::tr("“deaddrop attachment list” shows them.");
    case Remedy::ListChangedFiles: return Msg::tr("“deaddrop diff --stat” lists them.");
    case Remedy::ListComments: return Msg::tr("“deaddrop issue show --json” gives the ids.");
    case Remedy::ListDecisions: return Msg::tr("Use an id from “deaddrop relay history”.");
    case Remedy::ListGoals: return Msg::tr("“deaddrop goal list” shows them.");
    case Remedy::ListHashes: return Msg::tr("“deaddrop log --json” gives the hashes.");
    case Remedy::ListLines: return Msg::tr("“deaddrop log --json” has both.");
    case Remedy::ListMembers: return Msg::tr("Sync, then copy a fingerprint from “deaddrop member list”.");
    case Remedy::ListRepositories: return Msg::tr("“deaddrop repo list” shows them.");
    case Remedy::ListUnpublished:
        return Msg::tr("“deaddrop unpublished list” shows the writes that you can still discard or reword.");
    case Remedy::PinRoot: return Msg::tr("Run “deaddrop init” or “deaddrop join”.");
    case Remedy::PinRootAgain: return Msg::tr("Run “deaddrop join” with the root's fingerprint.");
    case Remedy::ProtectProject: return Msg::tr("Run “deaddrop init”.");
    case Remedy::RequestEnrolment: return Msg::tr("Run “deaddrop join”, and ask an owner to enrol it.");
    case Remedy::SetPassphrase: return Msg::tr("Set one with “deaddrop key passphrase”.");
    case Remedy::Sync: return Msg::tr("Run “deaddrop sync”, which also says if pushes are refused.");
    case Remedy::UnlockKey: return Msg::tr("Enter it when asked in a terminal, or set DEADDROP_PASSPHRASE.");
    case Remedy::PutOnServer:
        return Msg::tr(
            "Put it on a Git server with “deaddrop server set URL”, or give its address there with --url.");
    case Remedy::TakeBackApproval:
        return Msg::tr("That person's next “deaddrop sync” takes the approval back.");
    case Remedy::SetApprovals: return Msg::tr("“deaddrop approvals set URL” names another.");
    case Remedy::DecideRelay:
        return Msg::tr("Decide the relay that changed it first; “deaddrop relay list” shows it.");
    case Remedy::WriteOff:
        return Msg::tr("If it will never come, go on without it with “deaddrop alarm write-off”.");
    case Remedy::Purge: return Msg::tr("An owner removes such lines with “deaddrop purge”.");
    case Remedy::Verify: return Msg::tr("“deaddrop verify” lists every fault.");
    }
    return {};
}

} // namespace dd
