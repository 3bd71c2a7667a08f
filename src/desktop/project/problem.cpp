#include "desktop/project/problem.h"

namespace dd {

QString Problem::action() const
{
    switch (remedy()) {
    case Remedy::AskForInvitation:
    case Remedy::JoinInstead:
    case Remedy::JoinProject:
    case Remedy::PinRoot:
    case Remedy::PinRootAgain:
    case Remedy::RequestEnrolment: return Msg::tr("Paste an invitation…");
    case Remedy::ProtectProject: return Msg::tr("Protect it…");
    case Remedy::CreateProject: return Msg::tr("Start one there");

    case Remedy::ConfirmRemote: return Msg::tr("Say which it is…");
    case Remedy::PutOnServer: return Msg::tr("Put it on a server…");
    case Remedy::TakeBackApproval: return Msg::tr("Take it back");
    case Remedy::SetApprovals: return Msg::tr("Change the address…");
    case Remedy::DecideRelay: return Msg::tr("Show the inbox");
    case Remedy::WriteOff: return Msg::tr("Write it off…");
    case Remedy::Purge: return Msg::tr("Purge…");
    case Remedy::SetPassphrase: return Msg::tr("Set a passphrase…");
    case Remedy::Sync: return Msg::tr("Sync now");
    case Remedy::FetchBoard:
    case Remedy::FetchCommit: return Msg::tr("Fetch repositories");
    case Remedy::AddMember:
    case Remedy::ChangeRole:
    case Remedy::ListMembers: return Msg::tr("Show people");
    case Remedy::ListAlarms:
    case Remedy::Verify: return Msg::tr("Show security");
    case Remedy::ListDecisions: return Msg::tr("Show the inbox");
    case Remedy::ListUnpublished: return Msg::tr("Show unpublished writes…");
    case Remedy::ListGoals: return Msg::tr("Show goals");
    case Remedy::ListRepositories: return Msg::tr("Show repositories");
    // These find an id to type or say where to type a passphrase, and the window has both in view already.
    case Remedy::ListAttachments:
    case Remedy::ListChangedFiles:
    case Remedy::ListComments:
    case Remedy::ListHashes:
    case Remedy::ListLines:
    case Remedy::UnlockKey:
    case Remedy::None: break;
    }
    return {};
}

} // namespace dd
