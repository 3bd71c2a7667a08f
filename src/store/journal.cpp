#include "store/journal.h"

#include "base/files.h"
#include "base/text.h"
#include "platform/system.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QThread>

namespace dd {

namespace {

constexpr std::array SharedKinds{SourceKind::Events, SourceKind::Records, SourceKind::Media};

tl::unexpected<Error> readFailure(const QFile &file)
{
    return fail("read-failed", Msg::tr("Could not read %1: %2.").arg(file.fileName(), file.errorString()));
}

} // namespace

Digest keyOf(const Digest &digest, const Source &source)
{
    Digest key = digest;
    const std::uint64_t owner = checksumOf(source.kind == SourceKind::Media ? source.path : source.actor);
    for (std::size_t i = 0; i < sizeof(owner); ++i)
        key[i] ^= static_cast<std::uint8_t>(owner >> (8 * i));
    return key;
}

Result<std::unique_ptr<Journal>> Journal::open(const QString &path)
{
    std::unique_ptr<Journal> journal(new Journal);
    QFile &file = journal->m_file;
    file.setFileName(path);
    const bool isNew = !file.exists();
    if (!file.open(QIODevice::ReadWrite | QIODevice::Unbuffered, QFile::ReadOwner | QFile::WriteOwner) &&
        !file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return readFailure(file);
    if (isNew)
        platform::flushFolder(QFileInfo(path).absolutePath());
    DD_CHECK(journal->refresh());
    return journal;
}

Result<> Journal::refresh()
{
    if (m_locked || static_cast<std::uint64_t>(m_file.size()) == m_end)
        return {};
    // A writer may yet take back a frame that it cannot flush, so wait for it.
    platform::lockFile(m_file, platform::LockMode::Shared, true);
    Result<> outcome = readTail();
    platform::unlockFile(m_file);
    return outcome;
}

Result<Journal::Lock> Journal::lock()
{
    Q_ASSERT(!m_locked);
    if (!m_file.isWritable())
        return writeFailure(m_file.fileName(), Msg::tr("it is read-only"));
    if (!platform::lockFile(m_file, platform::LockMode::Exclusive, true))
        return writeFailure(m_file.fileName(), Msg::tr("it cannot be locked"));
    m_locked = true;
    Lock lock(this, [](Journal *journal) {
        journal->m_locked = false;
        platform::unlockFile(journal->m_file);
    });
    DD_CHECK(readTail());
    return lock;
}

Result<> Journal::readTail()
{
    constexpr qint64 WorthMapping = 1 << 20;
    m_seen = static_cast<std::uint64_t>(m_file.size());
    if (m_seen < m_end) {
        return fail("read-failed", Msg::tr("%1 was cut short while it was open.").arg(m_file.fileName()),
                    Msg::tr("Open the project again, and sync."));
    }
    const auto start = static_cast<qint64>(m_end);
    const auto size = static_cast<qint64>(m_seen - m_end);
    m_tailIsTorn = false;
    if (size == 0)
        return {};
    uchar *mapped = size >= WorthMapping ? m_file.map(start, size) : nullptr;
    if (!mapped && (!m_file.seek(start) || m_buffers.emplace_back(m_file.read(size)).size() != size))
        return readFailure(m_file);
    std::string_view bytes =
        mapped ? bytesOf({mapped, static_cast<std::size_t>(size)}) : viewOf(m_buffers.back());

    // The window's workers each map the journal, and keep it; a command ends too soon to gain from letting
    // go.
    const bool letsGo = mapped && qApp && QThread::currentThread() != qApp->thread();
    const auto advance = [&](std::size_t count) {
        if (letsGo && count >= WorthMapping / 16)
            platform::releasePages(bytes.data(), count);
        bytes.remove_prefix(count);
        m_end += count;
    };
    while (!bytes.empty()) {
        if (const auto frame = decodeFrame(bytes, m_end)) {
            take(*frame);
            advance(frame->size);
            continue;
        }
        const auto next = findFrame(bytes, m_end);
        m_tailIsTorn = next == std::string_view::npos && isTornFrame(bytes);
        if (m_tailIsTorn)
            break;
        ++m_damage;
        advance(std::min(next, bytes.size()));
    }
    if (m_end == static_cast<std::uint64_t>(start) && mapped)
        m_file.unmap(mapped);
    else if (m_end == static_cast<std::uint64_t>(start))
        m_buffers.pop_back();
    return {};
}

void Journal::take(const Frame &frame)
{
    m_merges += frame.origin == Origin::Merged ? 1 : 0;
    const std::array chain{mark().fingerprint, frame.checksum};
    m_marks.push_back({m_end + frame.size,
                       checksumOf({reinterpret_cast<const char *>(chain.data()), sizeof(chain)}),
                       mark().linesMerged});
    forEachChunk(frame, [&](std::string_view path, std::span<Line> lines) {
        const Source *source = valueOr(m_sourceByPath, path);
        if (!source) {
            source = &m_sources.emplace_back(Source::fromPath(path));
            m_sourceByPath.emplace(source->path, source);
        }
        if (source->kind > SourceKind::Private)
            return;
        auto &all = m_lines[static_cast<std::size_t>(source->kind)];
        if ((frame.origin == Origin::Local) != (source->kind == SourceKind::Private))
            m_unsettled.push_back({source->kind, all.size(), all.size() + lines.size()});
        if (frame.origin == Origin::Merged && source->kind < SourceKind::Media)
            m_marks.back().linesMerged += lines.size();
        for (Line &line : lines)
            line.source = source;
        all.insert(all.end(), lines.begin(), lines.end());
    });
}

bool Journal::hasOnlyWrittenSince(const Mark &earlier) const
{
    return earlier.linesMerged == mark().linesMerged &&
           std::find(m_marks.rbegin(), m_marks.rend(), earlier) != m_marks.rend();
}

Result<> Journal::append(const Lock & /*held*/, Origin origin, std::span<const Chunk> chunks)
{
    const auto end = static_cast<qint64>(m_end);
    if ((m_tailIsTorn && !m_file.resize(end)) || !m_file.seek(end))
        return writeFailure(m_file.fileName(), m_file.errorString());
    if (auto written = write(origin, chunks); !written) {
        m_file.resize(end);
        return written;
    }
    return readTail();
}

Result<> Journal::write(Origin origin, std::span<const Chunk> chunks)
{
    // A merge can be redone, so a large one need not be a single frame held in memory.
    constexpr std::size_t LinesInAFrame = 4096;
    while (!chunks.empty()) {
        std::size_t count = 0;
        for (std::size_t lines = 0;
             count < chunks.size() && (origin == Origin::Local || lines < LinesInAFrame);)
            lines += chunks[count++].entries.size();
        const std::string frame =
            encodeFrame(origin, chunks.first(count), static_cast<std::uint64_t>(m_file.pos()));
        if (const auto size = static_cast<qint64>(frame.size()); m_file.write(frame.data(), size) != size)
            return writeFailure(m_file.fileName(), m_file.errorString());
        chunks = chunks.subspan(count);
    }
    if (!platform::flushToDisk(m_file))
        return writeFailure(m_file.fileName(), qt_error_string());
    return {};
}

void Journal::settleDebts()
{
    for (const Run &run : std::exchange(m_unsettled, {})) {
        for (std::size_t i = run.begin; i < run.end; ++i) {
            const Line &line = lines(run.kind)[i];
            const std::string_view path = line.source->path;
            if (run.kind != SourceKind::Private)
                m_owed[keyOf(*line.digest, *line.source)] = Run{run.kind, i, i + 1};
            else if (path != PublishedNote && path != LostNote && path != DroppedNote)
                continue;
            const std::size_t keys = run.kind == SourceKind::Private ? line.text.size() / sizeof(Digest) : 0;
            for (const Digest &key : std::span(reinterpret_cast<const Digest *>(line.text.data()), keys)) {
                if (path == PublishedNote)
                    m_owed.erase(key);
                else if (path == LostNote)
                    m_owed.emplace(key, std::nullopt);
                else
                    m_dropped.insert(key);
            }
        }
    }
}

std::vector<Debt> Journal::owed()
{
    settleDebts();
    // A lost line is noted by its key alone, and has to be found.
    if (std::ranges::any_of(m_owed, [](const auto &debt) { return !debt.second; })) {
        for (const SourceKind kind : SharedKinds) {
            for (std::size_t i = 0; i < lines(kind).size(); ++i) {
                const Line &line = lines(kind)[i];
                if (const auto debt = m_owed.find(keyOf(*line.digest, *line.source)); debt != m_owed.end())
                    debt.value() = debt->second.value_or(Run{kind, i, i + 1, true});
            }
        }
    }
    std::vector<Run> places;
    for (const auto &[key, place] : m_owed) {
        if (place)
            places.push_back(*place);
    }
    std::ranges::sort(places, {}, [](const Run &run) { return std::pair(run.kind, run.begin); });
    std::vector<Debt> owed;
    owed.reserve(places.size());
    for (const Run &place : places)
        owed.push_back({lines(place.kind)[place.begin], place.wasLost});
    return owed;
}

bool Journal::isDropped(const Line &line)
{
    settleDebts();
    return m_dropped.contains(keyOf(*line.digest, *line.source));
}

} // namespace dd
