#pragma once

#include <QString>

#include <cstdint>

namespace dd {

/// A next step after a failure that each front end words in its own way. The terminal names a command, and
/// the window offers a button. Advice that reads the same everywhere is an Error's `hint` instead.
enum class Remedy : std::uint8_t {
    None,

    AddMember,
    AskForInvitation,
    ChangeRole,
    ConfirmRemote,
    CreateProject,
    FetchBoard,
    FetchCommit,
    JoinInstead,
    JoinProject,
    ListAlarms,
    ListAttachments,
    ListChangedFiles,
    ListComments,
    ListDecisions,
    ListGoals,
    ListHashes,
    ListLines,
    ListMembers,
    ListRepositories,
    ListUnpublished,
    PinRoot,
    PinRootAgain,
    ProtectProject,
    RequestEnrolment,
    SetPassphrase,
    Sync,
    UnlockKey,
    Verify,
    Purge,
    WriteOff,
    DecideRelay,
    PutOnServer,
    TakeBackApproval,
    SetApprovals,
};

/// The remedy as the command line and MCP word it. Empty for none.
QString commandLineAdvice(Remedy remedy);

} // namespace dd
