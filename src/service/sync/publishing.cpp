#include "service/sync/publishing.h"

#include "base/text.h"
#include "git/gitprogram.h"
#include "index/issueindex.h"
#include "service/claims/claimrecords.h"
#include "service/claims/clocks.h"
#include "service/mandates/watching.h"
#include "service/session/oneplace.h"
#include "service/sync/overtaken.h"
#include "service/sync/takingback.h"
#include "service/sync/trustjudge.h"
#include "trust/scanner.h"

namespace dd {

namespace {

/// Hosts refuse a push that holds a credential, and name it by a file and line that mean nothing to its
/// author.
Error withSuspects(Error error, Store &store)
{
    QStringList suspects;
    for (const auto &[line, wasLost] : store.journal().unpublished()) {
        if (!wasLost && line.source->kind != SourceKind::Media && suspects.size() < 5 &&
            std::ranges::count(scanText(qs(line.text).replace("\\n", " ")), Finding::Secret, &Finding::kind) >
                0)
            suspects << qs(toHex(*line.digest)).left(12);
    }
    if (!suspects.isEmpty())
        error.hint = Msg::tr("These unpublished writes seem to hold a secret: %1.").arg(suspects.join(", "));
    error.remedy = Remedy::ListUnpublished;
    return error;
}

} // namespace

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
    options.onFetchedTip = [&store, given = options.onFetchedTip](Batch &conditional) {
        return (given ? given(conditional) : Result<>()).and_then([&] {
            return requireNothingOvertaken(store);
        });
    };
    DD_CHECK(requirePinnedRemote(store, checkout));
    if (!store.settings().remote.isFolder())
        options.job.gitIncludes = GitProgram::conditionalIncludes(checkout.gitDir, store.cacheFolder());
    return syncStore(store, options).map_error([&](Error error) {
        return error.code == ErrorCode::PushRefused ? withSuspects(std::move(error), store) : error;
    });
}

Result<SyncReport> syncSession(Session &session, std::function<Result<>(Batch &)> onFetchedTip, Pace pace)
{
    const bool mayPushFirst = !onFetchedTip;
    if (!onFetchedTip)
        onFetchedTip = [&session](Batch &conditional) {
            return confirmProvisionalClaims(session, conditional);
        };
    DD_CHECK(session.requireEnough());
    const std::int64_t began = session.now();
    const auto afterFetch = [&](Batch &conditional) -> Result<> {
        DD_CHECK(compareClocks(session, began));
        return session.withEnough([&] { return onFetchedTip(conditional = {}); });
    };
    const auto sync = [&](Pace now) {
        return syncPinned(session.store(), session.checkout(),
                          {.job = session.options().job,
                           .now = began,
                           .onFetchedTip = afterFetch,
                           .mayPushFirst = mayPushFirst,
                           .pace = now});
    };
    Result<SyncReport> report = sync(pace);
    if (!report && report.error().code == ErrorCode::Overtaken && isPerson(session.role()))
        report = takeBackOvertaken(session).and_then([&] { return sync(Pace::AtOnce); });
    DD_CHECK(session.refresh());
    watchMandates(session);
    return report;
}

bool isSyncDue(Store &store, Pace pace)
{
    return !store.journal().refresh() || Traffic(store).dueAt(pace) != Traffic::Due::Nothing;
}

Result<> fetchFirst(Session &session)
{
    DD_CHECK(session.requireEnough());
    const auto fetched =
        syncPinned(session.store(), session.checkout(),
                   {.job = session.options().job, .now = session.now(), .onlyFetches = true});
    DD_CHECK(session.refresh());
    watchMandates(session);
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
