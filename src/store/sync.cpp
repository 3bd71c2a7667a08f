#include "store/sync.h"

#include "base/files.h"
#include "base/jsonwriter.h"
#include "base/logging.h"
#include "base/text.h"
#include "git/refs.h"
#include "git/transport.h"
#include "platform/system.h"
#include "store/segments.h"
#include "store/tidying.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QElapsedTimer>
#include <QRandomGenerator>

namespace dd {

namespace {

QString tipName(const std::string &tip)
{
    return tip.empty() ? QStringLiteral("no branch") : QString::fromStdString(tip).left(10);
}

/// The file whose lock is the turn to sync. It holds a byte from the start of a push until the branch is next
/// read.
QString turnFile(const Store &store)
{
    return store.folder() + "/sync.lock";
}

/// Only one of all who try at once can win, so the losers spread their next tries over as many times the
/// length of a try as there may be losers. A busy server lengthens the tries, and so the pauses.
int pauseAfterRace(qint64 tryMs, int attempt, bool mayBeNoRace)
{
    constexpr qint64 Shortest = 50, Longest = 15'000;
    const qint64 tries = mayBeNoRace ? 1 : 4 << std::min(attempt, 2);
    return static_cast<int>(
        QRandomGenerator::global()->bounded(std::clamp(tries * tryMs, Shortest, Longest)));
}

class Syncer
{
public:
    Syncer(Store &store, const SyncOptions &options)
        : m_store(store), m_options(options), m_turn(turnFile(store))
    {
    }

    Result<> awaitTurn()
    {
        DD_CHECK(awaitLock(m_turn, m_options.job));
        QDir cache(m_store.cacheFolder());
        for (const QString &leftOver : cache.entryList({"*.spool"}))
            cache.remove(leftOver);
        DD_CHECK(m_store.reloadSettings());
        return m_store.journal().refresh();
    }

    Result<> seed(const Branch &branch, bool fromRemote)
    {
        if (m_store.journal().merges() > 0)
            return {};
        DD_CHECK(mergeBranch(m_store, branch, m_manifest, m_report, m_context));
        return fromRemote ? remember() : Result<>();
    }

    Result<SyncReport> runIfDue()
    {
        Traffic traffic(m_store);
        const Traffic::Due due = traffic.dueAt(m_options.pace);
        if (due == Traffic::Due::Nothing)
            return traffic.failure() ? tl::unexpected(*traffic.failure()) : Result<SyncReport>();
        m_traffic = &traffic;
        m_context.lastHeard = traffic.lastHeard();
        Result<SyncReport> report = run(m_options.onlyFetches || due == Traffic::Due::Fetch);
        traffic.finish(report ? std::nullopt : std::optional(report.error()));
        m_traffic = nullptr;
        return report;
    }

private:
    static constexpr int RefusalsOnOneTip = 3;

    Result<SyncReport> run(bool onlyFetches)
    {
        const StoreSettings &settings = m_store.settings();
        m_transport =
            Transport::create(settings.remote, settings.project.branch, m_store.cacheFolder(), m_options.job);
        m_manifest = Manifest::loadTip(m_store);
        m_knewRemote = settings.remoteIsKnown;
        const std::string tipBefore = m_manifest.tip;
        if (!onlyFetches && canPushFirst()) {
            // A push is refused if the branch has gained anything, so one that arrives has missed no news.
            const Result<> published = publish();
            if (!published && published.error().code != ErrorCode::PushRefused)
                return tl::unexpected(published.error());
            setPushInDoubt(false);
            if (m_manifest.tip != tipBefore) {
                m_traffic->noteFetch(m_options.now);
                m_transport->pack();
                return m_report;
            }
        }
        const QDeadlineTimer deadline(std::chrono::minutes(5));
        std::optional<std::string> refusedTip;
        for (int attempt = 0, refusals = 0;; ++attempt) {
            QElapsedTimer spent;
            spent.start();
            m_options.job.report(Msg::tr("Fetching…"));
            DD_TRY(const auto fetched,
                   m_transport->fetch(m_manifest.tip, [this] { return wholeManifest().known(); }));
            DD_LOG(syncLog) << "attempt" << attempt + 1 << "fetched" << tipName(fetched.tip) << "and knew"
                            << tipName(m_manifest.tip);
            DD_CHECK(merge(fetched));
            m_traffic->noteFetch(m_options.now);
            setPushInDoubt(false);
            const Result<> published = onlyFetches ? Result<>() : tidyAndPublish();
            if (published && m_manifest.tip != tipBefore)
                m_transport->pack();
            if (published)
                return m_report;
            if (published.error().code == ErrorCode::PushRefused)
                setPushInDoubt(false);
            // A refusal on a tip that does not move is the server's decision, not a lost race.
            refusals = refusedTip == m_manifest.tip ? refusals + 1 : 1;
            refusedTip = m_manifest.tip;
            if (published.error().code != ErrorCode::PushRefused || refusals == RefusalsOnOneTip ||
                deadline.hasExpired())
                return tl::unexpected(published.error());
            DD_CHECK(m_options.job.pause(pauseAfterRace(spent.elapsed(), attempt, refusals > 1)));
        }
    }

    bool canPushFirst() const
    {
        const Remote &remote = m_store.settings().remote;
        const std::string_view tidying = m_store.journal().lastNote(TidyNote);
        return m_options.mayPushFirst && m_options.pace == Pace::AtOnce && !remote.isFolder() &&
               remote.pushUrl.isEmpty() && m_traffic->hasJustSynced() && m_manifest.valid &&
               m_turn.size() == 0 && (tidying.empty() || tidying == TidyDone) &&
               !m_store.journal().unpublished().empty();
    }

    void setPushInDoubt(bool isInDoubt)
    {
        if (m_turn.size() != (isInDoubt ? 1 : 0))
            m_turn.resize(isInDoubt ? 1 : 0);
    }

    const Manifest &wholeManifest()
    {
        if (!std::exchange(m_hasFiles, true))
            m_manifest = Manifest::load(m_store);
        return m_manifest;
    }

    Result<> remember()
    {
        m_manifest.save(m_store);
        StoreSettings settings = m_store.settings();
        return std::exchange(settings.remoteIsKnown, true) ? Result<>() : m_store.save(settings);
    }

    Result<> merge(const Branch &branch)
    {
        if (m_manifest.valid && branch.tip == m_manifest.tip)
            return {};

        wholeManifest();
        DD_TRY(const bool merged, mergeBranch(m_store, branch, m_manifest, m_report, m_context));
        if (!merged) {
            DD_LOG(syncLog) << "the branch does not continue what was known, so all of it is read";
            m_manifest = {};
            DD_TRY(const auto whole, m_transport->fetchAll());
            DD_CHECK(mergeBranch(m_store, whole, m_manifest, m_report, m_context));
        }
        return remember();
    }

    Result<> tidyAndPublish()
    {
        DD_CHECK(m_store.journal().refresh());
        const std::string due(m_store.journal().lastNote(TidyNote));
        if (due.empty() || due == TidyDone || !m_options.judge)
            return publish();
        m_options.job.report(Msg::tr("Purging…"));
        // Before publishing, or a purged line that this machine has yet to push or to put back would go out.
        DD_TRY(const std::size_t purged, eraseUnwanted());
        // The purge goes first, so that a guard on the server knows of it.
        DD_CHECK(publish());
        Result<> tidied = tidyBranch(due == TidyJunk);
        const bool isRefused = !tidied && tidied.error().code == ErrorCode::PushRefused;
        if (!tidied && (!isRefused || ++m_tidyRefusals < RefusalsOnOneTip))
            return tidied;
        DD_CHECK(eraseUnwanted());
        if (purged > 0 || due == TidyJunk)
            QDir(m_store.cacheFolder() + "/repo.git").removeRecursively();

        // A server that will not let lines go must not stop every later sync.
        Batch notes;
        notes.add(TidyNote, std::string(TidyDone));
        if (isRefused) {
            notes.add(AlarmNote, JsonWriter()
                                     .text("id", toHex(digestOf(m_manifest.tip)).substr(0, 12))
                                     .text("kind", "purge-refused")
                                     .number("time", m_options.now)
                                     .text("reason", tidied.error().message.toStdString())
                                     .str());
        }
        DD_TRY(const auto lock, m_store.journal().lock());
        return m_store.journal().append(lock, Origin::Local, notes.chunks());
    }

    Result<std::size_t> eraseUnwanted()
    {
        Journal &journal = m_store.journal();
        DD_TRY(const auto lock, journal.lock());
        DD_CHECK(journal.readAll());
        const auto judge = m_options.judge(m_store);
        // Junk that is still on the branch would only be fetched again.
        return journal.erase(lock, [&](const Line &line) {
            return judge->isPurged(line) || (judge->isJunk(line) && journal.isDropped(line));
        });
    }

    Result<> tidyBranch(bool withJunk)
    {
        DD_TRY(const Branch branch, m_transport->fetchAll());
        // The judge must know every line that it is asked about.
        DD_CHECK(merge(branch));
        if (branch.tip != m_manifest.tip)
            return refHasMoved();
        std::vector<FileEdit> edits = planTidying(branch, *m_options.judge(m_store), withJunk);
        if (edits.empty())
            return {};
        DD_TRY(const Branch result, m_transport->publish(wholeManifest().known(), std::move(edits)));
        return merge(result);
    }

    bool mustRestoreProjectFile() const
    {
        if (m_manifest.tip.empty() || m_manifest.projectId == m_store.settings().project.id)
            return false;
        if (m_options.isPinned)
            return true;
        // A machine that has not joined a protected project may itself have been given a false id.
        const auto isRoot = [](const Line &line) {
            return line.text.find(R"("kind":"root")") != std::string_view::npos;
        };
        return !m_manifest.projectId.empty() && m_store.journal().readAll() &&
               std::ranges::none_of(m_store.journal().lines(SourceKind::Records), isRoot);
    }

    Result<> publish()
    {
        DD_CHECK(m_store.journal().refresh());
        Batch conditional;
        if (m_options.onFetchedTip)
            DD_CHECK(m_options.onFetchedTip(conditional));
        Batch batch;
        int restoring = 0;
        for (const auto &[line, wasLost] : m_store.journal().unpublished()) {
            batch.add(line.source->path, Entry{line.text, *line.digest});
            restoring += m_knewRemote && wasLost && countsAsChange(line.text, line.source->kind) ? 1 : 0;
        }
        for (const Chunk &chunk : conditional.chunks()) {
            for (const Entry &entry : chunk.entries)
                batch.add(chunk.path, entry);
        }
        const ProjectFile &project = m_store.settings().project;
        if (batch.empty() && !mustRestoreProjectFile())
            return {};

        // Its files were damaged, so start again from a full fetch.
        if (const std::string tip = m_manifest.tip; wholeManifest().tip != tip)
            return refHasMoved();
        m_options.job.report(Msg::tr("Publishing…"));
        setPushInDoubt(true);
        m_traffic->notePush(!conditional.empty());
        DD_TRY(const auto result,
               m_transport->publish(m_manifest.known(), planEdits(batch.chunks(), m_manifest, project)));
        const int received = m_report.received;
        DD_CHECK(merge(result));
        setPushInDoubt(false);
        // The conditional lines came back as if received.
        m_report.published += std::exchange(m_report.received, received) - received - restoring;
        m_report.restored += restoring;
        return {};
    }

    Store &m_store;
    const SyncOptions &m_options;
    MergeContext m_context{m_options.now, m_options.isPinned, m_options.judge};
    QFile m_turn;
    std::unique_ptr<Transport> m_transport;
    Traffic *m_traffic = nullptr;
    Manifest m_manifest;
    SyncReport m_report;
    int m_tidyRefusals = 0;
    bool m_knewRemote = false, m_hasFiles = false;
};

} // namespace

Result<SyncReport> syncStore(Store &store, const SyncOptions &options)
{
    Syncer syncer(store, options);
    DD_CHECK(syncer.awaitTurn());
    Result<SyncReport> report = syncer.runIfDue();
    if (report) {
        DD_LOG(syncLog) << "received" << report->received << "published" << report->published << "restored"
                        << report->restored;
    } else {
        DD_LOG(syncLog) << "failed:" << qs(nameOf(report.error().code));
    }
    return report;
}

Result<> seedStore(Store &store, const Branch &branch, bool fromRemote, const SyncOptions &options)
{
    Syncer syncer(store, options);
    DD_CHECK(syncer.awaitTurn());
    return syncer.seed(branch, fromRemote);
}

Result<SyncPause> SyncPause::begin(const Store &store, const Job &job)
{
    SyncPause pause;
    pause.m_turn = std::make_unique<QFile>(turnFile(store));
    DD_CHECK(awaitLock(*pause.m_turn, job));
    return pause;
}

} // namespace dd
