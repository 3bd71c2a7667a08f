#pragma once

#include "service/session/session.h"
#include "store/sync.h"

namespace dd {

/// For a thread that only syncs, and so need not read or hold the lines that were there before.
Result<Store> openStoreToSync(const QString &folder);

/// Fails without sending anything if the repository's origin is no longer the pinned remote.
Result<SyncReport> syncPinned(Store &store, const Checkout &checkout, SyncOptions options);

/// Syncs with the pinned remote, then refreshes the session. Unless told what else to do on the fetched
/// tip, it confirms provisional claims.
Result<SyncReport> syncSession(Session &session, std::function<Result<>(Batch &)> onFetchedTip = {},
                               Pace pace = Pace::AtOnce);
/// Whether a sync at that pace would contact the remote now. It is cheap enough to ask many times a second.
bool isSyncDue(Store &store, Pace pace);

/// Takes in what the remote has and publishes nothing, for a decision that must not rest on old news.
Result<> fetchFirst(Session &session);

/// How publishing a saved decision went. A failure to publish is no failure of the decision.
struct Publication {
    bool isPublished = false;
    std::optional<Error> failure;
};

/// Syncs, unless the caller does that in the background.
Publication publishDecision(Session &session);

/// The reply to a person's decisions.
struct Decided {
    int count = 0;
    /// Nothing if there was nothing to decide.
    std::optional<Publication> publication;
};

int unpublishedCount(Store &store);

} // namespace dd
