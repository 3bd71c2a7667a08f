#include "service/sync/publishing.h"

#include "index/issueindex.h"
#include "service/claims/claimrecords.h"
#include "service/session/oneplace.h"
#include "service/sync/trustjudge.h"

namespace dd {

Result<Store> openStoreToSync(const QString &folder)
{
    DD_TRY(auto store, Store::open(folder));

    IssueIndex::resume(store, Keyring(folder).pinnedRoot());
    return store;
}

Result<SyncReport> syncPinned(Store &store, const Checkout &checkout, SyncOptions options)
{
    options.isPinned = Keyring(store.folder()).pinnedRoot().has_value();
    options.judge = TrustJudge::of;
    DD_CHECK(requirePinnedRemote(store, checkout));
    return syncStore(store, options);
}

Result<SyncReport> syncSession(Session &session, std::function<Result<>(Batch &)> onFetchedTip)
{
    if (!onFetchedTip)
        onFetchedTip = [&session](Batch &conditional) {
            return confirmProvisionalClaims(session, conditional);
        };
    Result<SyncReport> report = syncPinned(session.store(), session.checkout(),
                                           {session.options().job, session.now(), std::move(onFetchedTip)});
    DD_CHECK(session.refresh());
    return report;
}

Result<> fetchFirst(Session &session)
{
    const auto fetched =
        syncPinned(session.store(), session.checkout(),
                   {.job = session.options().job, .now = session.now(), .onlyFetches = true});
    DD_CHECK(session.refresh());
    return fetched.map([](const SyncReport &) {});
}

Publication publishDecision(Session &session)
{
    if (session.options().syncsInBackground)
        return {};
    const auto synced = syncSession(session);
    return synced ? Publication{true} : Publication{false, synced.error()};
}

int unpublishedCount(Store &store)
{
    return static_cast<int>(
        std::ranges::count_if(store.journal().unpublished(), [](const UnpublishedLine &unpublished) {
            return countsAsChange(unpublished.line.text, unpublished.line.source->kind);
        }));
}

} // namespace dd
