#include "base/errorcode.h"

#include <algorithm>
#include <array>

namespace dd {

namespace {

constexpr auto ErrorCodeTable = std::to_array<ErrorCodeTraits>({
    {ErrorCode::AdoptsMarkedText, "adopts-marked-text", Failure::NotAllowed},
    {ErrorCode::AlreadyDecided, "already-decided"},
    {ErrorCode::AlreadyInitialised, "already-initialised"},
    {ErrorCode::AlreadyProtected, "already-protected"},
    {ErrorCode::AlreadyRunning, "already-running"},
    {ErrorCode::AmbiguousLane, "ambiguous-lane"},
    {ErrorCode::AmbiguousName, "ambiguous-name"},
    {ErrorCode::AmbiguousRef, "ambiguous-ref"},
    {ErrorCode::BackupLocked, "backup-locked", Failure::NotAllowed},
    {ErrorCode::BadAttachment, "bad-attachment"},
    {ErrorCode::BadBackup, "bad-backup"},
    {ErrorCode::BadEmail, "bad-email"},
    {ErrorCode::BadEnvelope, "bad-envelope"},
    {ErrorCode::BadImport, "bad-import"},
    {ErrorCode::BadName, "bad-name"},
    {ErrorCode::BadPath, "bad-path"},
    {ErrorCode::BadPosition, "bad-position"},
    {ErrorCode::BadRemote, "bad-remote"},
    {ErrorCode::BadRepository, "bad-repository"},
    {ErrorCode::BadRoleChange, "bad-role-change"},
    {ErrorCode::BadTicket, "bad-ticket"},
    {ErrorCode::BadUrl, "bad-url"},
    {ErrorCode::BaselineChanged, "baseline-changed"},
    {ErrorCode::BranchCheckedOut, "branch-checked-out"},
    {ErrorCode::Cancelled, "cancelled"},
    {ErrorCode::CannotUndo, "cannot-undo"},
    {ErrorCode::Claimed, "claimed", Failure::Claimed},
    {ErrorCode::Closed, "closed"},
    {ErrorCode::CommandFailing, "command-failing"},
    {ErrorCode::Cycle, "cycle"},
    {ErrorCode::DamagedKey, "damaged-key"},
    {ErrorCode::DamagedStore, "damaged-store"},
    {ErrorCode::Deleted, "deleted"},
    {ErrorCode::DoneByName, "done-by-name"},
    {ErrorCode::Dropped, "dropped", Failure::Unreachable},
    {ErrorCode::EmptyText, "empty-text"},
    {ErrorCode::Failed, "failed"},
    {ErrorCode::ForeignLink, "foreign-link"},
    {ErrorCode::GitFailed, "git-failed"},
    {ErrorCode::GitMissing, "git-missing"},
    {ErrorCode::Guard, "guard", Failure::NotAllowed},
    {ErrorCode::HasResult, "has-result"},
    {ErrorCode::HasWritten, "has-written"},
    {ErrorCode::HoldsSecret, "holds-secret", Failure::NotAllowed},
    {ErrorCode::HookExists, "hook-exists"},
    {ErrorCode::HostKey, "host-key"},
    {ErrorCode::KeyLocked, "key-locked", Failure::NotAllowed},
    {ErrorCode::Locked, "locked"},
    {ErrorCode::NameTaken, "name-taken"},
    {ErrorCode::NeedsAudit, "needs-audit", Failure::NotAllowed},
    {ErrorCode::NewerStore, "newer-store"},
    {ErrorCode::NoFile, "no-file"},
    {ErrorCode::NoFolder, "no-folder"},
    {ErrorCode::NoHelper, "no-helper"},
    {ErrorCode::NoLane, "no-lane"},
    {ErrorCode::NoMemory, "no-memory"},
    {ErrorCode::NoProgram, "no-program"},
    {ErrorCode::NoProject, "no-project"},
    {ErrorCode::NoRemoteRepository, "no-remote-repository"},
    {ErrorCode::NoRepository, "no-repository"},
    {ErrorCode::NoRoot, "no-root"},
    {ErrorCode::NotClearable, "not-clearable"},
    {ErrorCode::NotUnpublished, "not-unpublished"},
    {ErrorCode::NoWorkTree, "no-work-tree"},
    {ErrorCode::NotAllowed, "not-allowed", Failure::NotAllowed},
    {ErrorCode::NotApproved, "not-approved", Failure::NotAllowed},
    {ErrorCode::NotAuthorised, "not-authorised"},
    {ErrorCode::NotClosed, "not-closed"},
    {ErrorCode::NotEmpty, "not-empty"},
    {ErrorCode::NotGatekeeper, "not-gatekeeper", Failure::NotAllowed},
    {ErrorCode::NotHeld, "not-held"},
    {ErrorCode::NotOrder, "not-order"},
    {ErrorCode::OtherProject, "other-project"},
    {ErrorCode::OtherRootPinned, "wrong-root", Failure::NotAllowed},
    {ErrorCode::Overtaken, "overtaken"},
    {ErrorCode::PassphraseMismatch, "passphrase-mismatch"},
    {ErrorCode::Paused, "paused", Failure::NotAllowed},
    {ErrorCode::PersonOverMcp, "person-over-mcp", Failure::NotAllowed},
    {ErrorCode::ProxyDenied, "proxy-denied"},
    {ErrorCode::PushRefused, "push-refused"},
    {ErrorCode::RateLimited, "rate-limited", Failure::Unreachable},
    {ErrorCode::ReadFailed, "read-failed"},
    {ErrorCode::ReadsDifferently, "reads-differently"},
    {ErrorCode::RemoteChanged, "remote-changed", Failure::NotAllowed},
    {ErrorCode::RestsOnIt, "rests-on-it"},
    {ErrorCode::Revoked, "revoked"},
    {ErrorCode::RootRequired, "root-required", Failure::Usage},
    {ErrorCode::SelfLink, "self-link"},
    {ErrorCode::ServerError, "server-error", Failure::Unreachable},
    {ErrorCode::Stalled, "stalled", Failure::Unreachable},
    {ErrorCode::TicketEnded, "ticket-ended", Failure::NotAllowed},
    {ErrorCode::Tls, "tls"},
    {ErrorCode::TooLarge, "too-large"},
    {ErrorCode::TooLong, "too-long"},
    {ErrorCode::TooMany, "too-many"},
    {ErrorCode::TooMuch, "too-much"},
    {ErrorCode::UnknownAlarm, "unknown-alarm"},
    {ErrorCode::UnknownAttachment, "unknown-attachment"},
    {ErrorCode::UnknownBoard, "unknown-board"},
    {ErrorCode::UnknownComment, "unknown-comment"},
    {ErrorCode::UnknownCommit, "unknown-commit"},
    {ErrorCode::UnknownDecision, "unknown-decision"},
    {ErrorCode::UnknownDraft, "unknown-draft"},
    {ErrorCode::UnknownFile, "unknown-file"},
    {ErrorCode::UnknownGoal, "unknown-goal"},
    {ErrorCode::UnknownIdentity, "unknown-identity", Failure::NotAllowed},
    {ErrorCode::UnknownLane, "unknown-lane"},
    {ErrorCode::UnknownLine, "unknown-line"},
    {ErrorCode::UnknownLink, "unknown-link"},
    {ErrorCode::UnknownMember, "unknown-member"},
    {ErrorCode::UnknownRef, "unknown-ref"},
    {ErrorCode::UnknownRelay, "unknown-relay"},
    {ErrorCode::UnknownRepository, "unknown-repository"},
    {ErrorCode::UnknownSecret, "unknown-secret"},
    {ErrorCode::UnknownTag, "unknown-tag"},
    {ErrorCode::UnknownTool, "unknown-tool"},
    {ErrorCode::Unreachable, "unreachable", Failure::Unreachable},
    {ErrorCode::UpgradeNeeded, "upgrade-needed", Failure::NotAllowed},
    {ErrorCode::Usage, "usage", Failure::Usage},
    {ErrorCode::UsageByGatekeeper, "usage", Failure::NotAllowed},
    {ErrorCode::WriteFailed, "write-failed"},
    {ErrorCode::WrongPassphrase, "wrong-passphrase", Failure::NotAllowed},
    {ErrorCode::WrongRole, "wrong-role", Failure::NotAllowed},
    {ErrorCode::WrongRoot, "wrong-root"},
});
static_assert(std::ranges::all_of(ErrorCodeTable,
                                  [](const ErrorCodeTraits &row) {
                                      return &row == &ErrorCodeTable[static_cast<std::size_t>(row.code)];
                                  }),
              "Each code needs a row, in the order of ErrorCode");

} // namespace

std::span<const ErrorCodeTraits> allErrorCodes()
{
    return ErrorCodeTable;
}

const char *nameOf(ErrorCode code)
{
    return ErrorCodeTable.at(static_cast<std::size_t>(code)).name;
}

Failure kindOf(ErrorCode code)
{
    return ErrorCodeTable.at(static_cast<std::size_t>(code)).kind;
}

ErrorCode errorCodeNamed(const QString &name, Failure kind)
{
    for (const ErrorCodeTraits &row : ErrorCodeTable) {
        if (name == row.name && kind == row.kind)
            return row.code;
    }
    return ErrorCode::Failed;
}

} // namespace dd
