#include "store/merge.h"

#include "base/jsonwriter.h"
#include "base/pagetrimmer.h"
#include "base/parallel.h"
#include "base/text.h"
#include "log/event.h"
#include "log/flatjson.h"
#include "log/media.h"
#include "store/batch.h"
#include "store/tidying.h"

#include <set>

namespace dd {

namespace {

constexpr std::size_t MostJunkLinesInAFile = 100;
constexpr std::size_t JunkBytesKept = 200;
constexpr std::size_t MostAlarmsInAMerge = 20;

struct IncomingFile {
    const BranchFile *file = nullptr;
    Source source;
    std::vector<Entry> entries;
    Digest summary{};
    /// The first entry that the last merge did not see.
    std::size_t firstNew = 0;
};

/// Of what cannot be a JSON object, only enough is kept to report it.
std::vector<Entry> entriesOf(const IncomingFile &incoming)
{
    const std::string_view content = incoming.file->content;
    if (incoming.file->state != BranchFile::Read || incoming.source.kind > SourceKind::Media)
        return {};
    std::vector<Entry> entries;
    if (incoming.source.kind == SourceKind::Media) {
        if (mediaNameOf(content) == incoming.source.path.substr(MediaFolder.size()))
            entries.push_back({content, digestOf(content)});
        return entries;
    }
    std::size_t junk = 0;
    for (auto [text, number] : splitLines(content)) {
        if (!text.starts_with('{') || text.size() > LongestLine) {
            if (++junk > MostJunkLinesInAFile)
                continue;
            text = text.substr(0, std::min(text.find('}'), JunkBytesKept));
        }
        entries.push_back({text, digestOf(text), number});
    }
    return entries;
}

Digest summaryOf(std::span<const Entry> entries)
{
    std::vector<Digest> digests;
    std::ranges::transform(entries, std::back_inserter(digests), &Entry::digest);
    return digestOf(digests);
}

class Merger
{
public:
    Merger(Store &store, const Manifest &before, SyncReport &report, const MergeContext &context)
        : m_store(store), m_before(before), m_report(report), m_context(context)
    {
    }

    /// False if some file did more than grow.
    bool read(const Branch &branch)
    {
        m_after = {true, branch.tip, {}};
        for (const BranchFile &file : branch.files) {
            if (file.state != BranchFile::Known) {
                m_incoming.push_back({&file, Source::fromPath(file.path)});
                continue;
            }
            m_after.files[file.path] = valueOr(m_before.files, file.path);
            if (file.path == ProjectFilePath)
                m_after.projectId = m_before.projectId;
        }
        inParallel(m_incoming.size(), 1, [this](std::size_t i, std::size_t) {
            IncomingFile &incoming = m_incoming[i];
            incoming.entries = entriesOf(incoming);
            incoming.summary = summaryOf(incoming.entries);
        });
        for (IncomingFile &incoming : m_incoming) {
            const BranchFile &file = *incoming.file;
            const auto old = valueOr(m_before.files, file.path);
            const std::span entries(incoming.entries);
            if (old.lines > 0 &&
                (old.lines > entries.size() || summaryOf(entries.first(old.lines)) != old.summary))
                return false;
            incoming.firstNew = old.lines;
            m_after.files[file.path] = {file.id, file.content.size(), file.state == BranchFile::Read,
                                        entries.size(), incoming.summary};
            if (file.path == ProjectFilePath)
                m_after.projectId = ProjectFile::parse(file.content).value_or(ProjectFile()).id;
        }
        return std::ranges::all_of(m_before.files, [this](const auto &old) {
            return old.second.lines == 0 || m_after.files.contains(old.first);
        });
    }

    Result<Manifest> commit()
    {
        Journal &journal = m_store.journal();
        DD_TRY(const auto lock, journal.lock());
        if (!m_before.valid)
            DD_CHECK(journal.readAll());
        m_after.damage = m_before.valid ? m_before.damage : journal.damage();
        for (const auto &[line, wasLost] : journal.unpublished())
            m_owed.insert(keyOf(*line.digest, *line.source));
        if (!m_before.valid)
            forEachHeld([this](const Line &, const Digest &key) { m_held.emplace(key, false); });
        takeNewLines();
        if (!m_batch.empty() && journal.merges() > 0) {
            const auto count = [&](SourceKind kind) {
                return static_cast<std::int64_t>(journal.count(kind));
            };
            m_batch.add(ArrivalNote, JsonWriter()
                                         .number("time", m_context.now)
                                         .number("after", m_context.lastHeard)
                                         .number("events", count(SourceKind::Events))
                                         .number("records", count(SourceKind::Records))
                                         .str());
        }
        DD_CHECK(checkProjectId());
        noteUnusableFiles();
        if (!m_published.empty())
            m_batch.add(PublishedNote, std::move(m_published));
        DD_CHECK(flush(lock));
        // What has just arrived may say that a line need not be kept.
        if (!m_before.valid)
            noteLostLines();
        if (const auto damage = std::to_string(journal.damage());
            !m_before.valid && journal.damage() > 0 && journal.lastNote(MendedNote) != damage)
            m_batch.add(MendedNote, damage);
        DD_CHECK(flush(lock));
        return std::move(m_after);
    }

private:
    Result<> flush(const Journal::Lock &lock)
    {
        if (std::exchange(m_mayNeedTidying, false) && m_store.journal().lastNote(TidyNote) != TidyJunk)
            m_batch.add(TidyNote, std::string(TidyPurged));
        const Batch batch = std::exchange(m_batch, {});
        return batch.empty() ? Result<>() : m_store.journal().append(lock, Origin::Merged, batch.chunks());
    }

    void forEachHeld(const std::function<void(const Line &, const Digest &)> &use) const
    {
        for (const SourceKind kind : {SourceKind::Events, SourceKind::Records, SourceKind::Media}) {
            for (const Line &line : m_store.journal().lines(kind))
                use(line, keyOf(*line.digest, *line.source));
        }
    }

    void takeNewLines()
    {
        for (const IncomingFile &incoming : m_incoming) {
            for (const Entry &entry : std::span(incoming.entries).subspan(incoming.firstNew)) {
                const Digest key =
                    m_held.empty() && m_owed.empty() ? Digest{} : keyOf(entry.digest, incoming.source);
                const int change = countsAsChange(entry.text, incoming.source.kind) ? 1 : 0;
                const bool held = !m_held.empty() && m_held.contains(key);
                if (held)
                    m_held[key] = m_overlaps = true;
                if (const auto unpublished = m_owed.empty() ? m_owed.end() : m_owed.find(key);
                    unpublished != m_owed.end()) {
                    m_published += bytesOf(key);
                    m_held[key] = true;
                    m_report.published += change;
                    m_owed.erase(unpublished);
                } else if (!held) {
                    m_batch.add(incoming.source.path, entry);
                    m_report.received += change;
                    m_mayNeedTidying =
                        m_mayNeedTidying || (incoming.source.kind == SourceKind::Records &&
                                             entry.text.find(R"("purge":true)") != std::string_view::npos);
                }
            }
        }
    }

    Result<> checkProjectId()
    {
        const std::string &theirs = m_after.projectId;
        if (theirs.empty() || theirs == m_store.settings().project.id || theirs == m_before.projectId)
            return {};
        const StoreSettings &settings = m_store.settings();
        // A fork that has become a project of its own still has the original's old lines.
        if (!m_before.valid && !settings.remoteIsKnown && !m_held.empty() &&
            (m_context.isPinned || !m_overlaps)) {
            return fail(
                ErrorCode::OtherProject,
                Msg::tr("%1 holds another project, so nothing was exchanged.").arg(settings.remote.shown()),
                Msg::tr("Point this repository back. To work on that project, use a new clone."));
        }
        // Whoever can push must not be able to stop a protected project's every sync with one commit.
        if (!m_before.valid && !m_overlaps && !m_held.empty() && !m_context.isPinned) {
            return fail(ErrorCode::OtherProject,
                        Msg::tr("The state branch at %1 now holds another project, so nothing was exchanged.")
                            .arg(settings.remote.shown()),
                        Msg::tr("To work on that project, use a new clone. To put this one back, delete that "
                                "branch and sync."));
        }
        raise("project-id", theirs, JsonWriter().text("found", theirs));
        return {};
    }

    void noteLostLines()
    {
        std::string lost;
        std::string dropped;
        std::int64_t changes = 0;
        std::vector<Digest> examples;
        std::set<std::string> files;
        std::unique_ptr<LineJudge> judge;
        const auto isMissing = [](const auto &held) { return !held.second; };
        if (std::ranges::none_of(m_held, isMissing))
            return;
        forEachHeld([&](const Line &line, const Digest &key) {
            if (const auto held = m_held.find(key);
                held == m_held.end() || std::exchange(held.value(), true) || m_owed.contains(key))
                return;
            if (!judge && m_context.judge)
                judge = m_context.judge(m_store);
            if (!(judge ? judge->mustRestore(line) : isWellFormed(line))) {
                if (!m_store.journal().isDropped(line))
                    dropped += bytesOf(key);
                return;
            }
            lost += bytesOf(key);
            changes += countsAsChange(line.text, line.source->kind) ? 1 : 0;
            if (examples.size() < MostAlarmsInAMerge) {
                examples.push_back(*line.digest);
                files.insert(qs(line.source->path).toStdString());
            }
        });
        m_mayNeedTidying = m_mayNeedTidying || !dropped.empty();
        if (!dropped.empty())
            m_batch.add(DroppedNote, std::move(dropped));
        if (lost.empty())
            return;
        if (m_store.settings().remoteIsKnown) {
            raise(m_after.tip.empty() ? "deleted-branch" : "lost-lines",
                  lost + std::to_string(m_store.journal().size()),
                  JsonWriter()
                      .number("count", changes > 0 ? changes : std::ssize(lost) / std::ssize(Digest()))
                      .texts("files", std::vector(files.begin(), files.end()))
                      .digests("lines", examples));
        }
        m_batch.add(LostNote, std::move(lost));
    }

    void noteUnusableFiles()
    {
        for (const IncomingFile &incoming : m_incoming) {
            const BranchFile &file = *incoming.file;
            const bool badName = incoming.source.kind == SourceKind::BadName;
            const bool unread =
                file.state == BranchFile::Unusable && incoming.source.kind != SourceKind::Other;
            if ((badName || unread) && valueOr(m_before.files, file.path).id != file.id)
                raise(badName ? "bad-file-name" : "unusable-file", file.path,
                      JsonWriter().text("file", qs(file.path).toStdString()));
        }
    }

    void raise(const char *kind, const std::string &subject, const JsonWriter &details)
    {
        if (++m_alarms > MostAlarmsInAMerge)
            return;
        const std::string id = toHex(digestOf(kind + subject)).substr(0, 12);
        m_batch.add(AlarmNote, JsonWriter()
                                   .text("id", id)
                                   .text("kind", kind)
                                   .number("time", m_context.now)
                                   .merge(details)
                                   .str());
    }

    Store &m_store;
    const Manifest &m_before;
    SyncReport &m_report;
    const MergeContext &m_context;
    Manifest m_after;
    std::vector<IncomingFile> m_incoming;
    Batch m_batch;
    HashSet<Digest> m_owed;
    /// When comparing everything: each line of the journal, and whether the branch has it.
    HashMap<Digest, bool> m_held;
    bool m_overlaps = false, m_mayNeedTidying = false;
    std::string m_published;
    std::size_t m_alarms = 0;
};

} // namespace

bool isWellFormed(const Line &line)
{
    EventArena arena;
    if (line.source->kind == SourceKind::Events)
        return parseEvent(line, arena).lineClass != LineClass::Corrupt;
    return line.source->kind == SourceKind::Media || FlatJson().read(line.text);
}

bool countsAsChange(std::string_view text, SourceKind kind)
{
    return kind == SourceKind::Events ||
           (kind == SourceKind::Records && text.find(R"("kind":"seal")") == std::string_view::npos);
}

Result<bool> mergeBranch(Store &store, const Branch &branch, Manifest &manifest, SyncReport &report,
                         const MergeContext &context)
{
    if (manifest.valid && branch.tip == manifest.tip)
        return true;
    const PageTrimmer trimmer({branch.mapping});
    Merger merger(store, manifest, report, context);
    if (!merger.read(branch))
        return false;
    DD_TRY(manifest, merger.commit());
    return true;
}

} // namespace dd
