#pragma once

#include <QString>

#include <cstdint>
#include <span>

namespace dd {

/// The classes of failure. The values are the command line's exit statuses.
enum class Failure : std::uint8_t { Failed = 1, Usage = 2, NotAllowed = 3, Claimed = 4, Unreachable = 5 };

/// Every expected failure. Scripts rely on each one's name and exit status, which docs/errors.md lists.
enum class ErrorCode : std::uint8_t {
    AdoptsMarkedText,
    AlreadyDecided,
    AlreadyInitialised,
    AlreadyProtected,
    AlreadyRunning,
    AmbiguousLane,
    AmbiguousName,
    AmbiguousRef,
    BackupLocked,
    BadAttachment,
    BadBackup,
    BadEmail,
    BadEnvelope,
    BadImport,
    BadName,
    BadPath,
    BadPosition,
    BadRemote,
    BadRepository,
    BadRoleChange,
    BadTicket,
    BadUrl,
    BaselineChanged,
    BranchCheckedOut,
    Cancelled,
    CannotUndo,
    Claimed,
    Closed,
    CommandFailing,
    Cycle,
    DamagedKey,
    DamagedStore,
    Deleted,
    DoneByName,
    Dropped,
    EmptyText,
    Failed,
    ForeignLink,
    GitFailed,
    GitMissing,
    Guard,
    HasResult,
    HasWritten,
    HoldsSecret,
    HookExists,
    HostKey,
    KeyLocked,
    Locked,
    NameTaken,
    NeedsAudit,
    NewerStore,
    NoFile,
    NoFolder,
    NoHelper,
    NoLane,
    NoMemory,
    NoProgram,
    NoProject,
    NoRemoteRepository,
    NoRepository,
    NoRoot,
    NotClearable,
    NotUnpublished,
    NoWorkTree,
    NotAllowed,
    NotApproved,
    NotAuthorised,
    NotClosed,
    NotEmpty,
    NotGatekeeper,
    NotHeld,
    NotOrder,
    OtherProject,
    OtherRootPinned,
    Overtaken,
    PassphraseMismatch,
    Paused,
    PersonOverMcp,
    ProxyDenied,
    PushRefused,
    RateLimited,
    ReadFailed,
    ReadsDifferently,
    RemoteChanged,
    RestsOnIt,
    Revoked,
    RootRequired,
    SelfLink,
    ServerError,
    Stalled,
    TicketEnded,
    Tls,
    TooLarge,
    TooLong,
    TooMany,
    TooMuch,
    UnknownAlarm,
    UnknownAttachment,
    UnknownBoard,
    UnknownComment,
    UnknownCommit,
    UnknownDecision,
    UnknownDraft,
    UnknownFile,
    UnknownGoal,
    UnknownIdentity,
    UnknownLane,
    UnknownLine,
    UnknownLink,
    UnknownMember,
    UnknownRef,
    UnknownRelay,
    UnknownRepository,
    UnknownSecret,
    UnknownTag,
    UnknownTool,
    Unreachable,
    UpgradeNeeded,
    Usage,
    UsageByGatekeeper,
    WriteFailed,
    WrongPassphrase,
    WrongRole,
    WrongRoot,
};

struct ErrorCodeTraits {
    ErrorCode code;
    /// As in JSON. A few codes share a name and differ in their exit status.
    const char *name;
    Failure kind = Failure::Failed;
};

/// In the order of ErrorCode.
std::span<const ErrorCodeTraits> allErrorCodes();
const char *nameOf(ErrorCode code);
Failure kindOf(ErrorCode code);
/// For a failure that another process, or another version, wrote down. `Failed` if it is not known here.
ErrorCode errorCodeNamed(const QString &name, Failure kind);

} // namespace dd
