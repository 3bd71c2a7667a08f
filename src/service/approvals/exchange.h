#pragma once

#include "service/sync/publishing.h"

namespace dd {

/// How approving from another machine stands on this one.
struct ApprovalsState {
    /// Empty while it is off.
    QString remote;
    /// When an exchange last succeeded, by the system's clock. 0 for never.
    std::int64_t lastExchange = 0;
    std::vector<Error> problems;
    /// When this machine last had to put its own envelope back, or found the branch gone. 0 for not in the
    /// last day.
    std::int64_t foundRewritten = 0;
    /// The Git ids of the gatekeepers' envelopes that wait for the person's key to be unlocked.
    QStringList unread;
    /// The gatekeepers elsewhere whose machines have no envelope there. One may simply not use it.
    QStringList absent;

    bool needsKey() const { return !unread.isEmpty(); }

    /// The problems as sentences, with a rewriting if that was found at `since` or later.
    QString warning(std::int64_t since = 1) const;
    /// The same, and who is absent.
    QString diagnosis() const;
    bool operator==(const ApprovalsState &) const = default;
};

/// Reads the envelopes that the courier has brought, and writes those that it is to take. It contacts no
/// remote, asks for no passphrase, and is cheap when nothing has changed. For an agent's session it does
/// nothing.
ApprovalsState sortApprovalsMail(Session &session);

/// Exchanges now, and asks for the passphrase if drafts have come.
ApprovalsState exchangeApprovals(Session &session);

/// Syncs with both remotes. A failure of the approvals remote is only the session's caveat.
Result<SyncReport> syncWithApprovals(Session &session);
/// The same as publishDecision, for a decision that may be on drafts.
Publication publishWithApprovals(Session &session);

} // namespace dd
