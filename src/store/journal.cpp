#include "store/journal.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/pagetrimmer.h"
#include "base/text.h"
#include "platform/system.h"

#include <QFileInfo>

#include <future>

namespace dd {

namespace {

tl::unexpected<Error> readFailure(const QFile &file)
{
    return fail(ErrorCode::ReadFailed,
                Msg::tr("Could not read %1: %2.").arg(file.fileName(), file.errorString()));
}

} // namespace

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
    return journal;
}

bool Journal::resume(Bookmark bookmark)
{
    constexpr std::uint64_t LongestTail = std::uint64_t(16) << 20;
    const auto size = static_cast<std::uint64_t>(m_file.size());
    if (m_end > 0 || bookmark.frameAt >= bookmark.size || size < bookmark.size ||
        size - bookmark.size > LongestTail)
        return false;
    const std::string_view bytes = platform::mapPart(m_file, 0, bookmark.size);
    if (bytes.empty() || claimedChecksum(bytes.substr(bookmark.frameAt)) != bookmark.frameChecksum)
        return false;
    m_mappings.push_back(bytes);
    m_skipped = std::make_unique<SkippedPart>(std::move(bookmark), bytes);
    const Bookmark &mark = m_skipped->bookmark();
    auto notes = m_skipped->linesAt(mark.notes);
    const auto written = m_skipped->linesAt(mark.written);
    const auto lost = m_skipped->linesAt(mark.lost);
    if (!notes || !written || !lost)
        return false;
    std::vector<UnpublishedLine> owed;
    for (const std::vector<Line> *lines : {&*lost, &*written}) {
        for (const Line &line : *lines)
            owed.push_back({line, lines == &*lost});
    }
    m_unpublished.assume(std::move(owed));
    m_unpublished.take(SourceKind::Private, 0, notes->size());
    m_lines[static_cast<std::size_t>(SourceKind::Private)] = std::move(*notes);
    m_end = mark.size;
    m_merges = mark.merges;
    m_damage = static_cast<int>(mark.damage);
    return m_isResumed = true;
}

Result<> Journal::readAll()
{
    if (!std::exchange(m_isResumed, false))
        return refresh();
    forget();
    return m_locked ? readTail() : refresh();
}

void Journal::forget()
{
    m_isResumed = false;
    m_lines = {};
    // Someone may be going through one of these.
    m_earlierNotes.push_back(std::exchange(m_notes, {}));
    m_sortedNotes = 0;
    m_erased = {};
    m_frames.clear();
    m_unpublished = {};
    m_end = m_merges = 0;
    m_damage = 0;
}

std::optional<Bookmark> Journal::bookmark(const std::function<bool(const Line &)> &keepsNote)
{
    if (m_end >> 40 != 0 || m_sources.size() >> 24 != 0)
        return std::nullopt;
    Bookmark mark{m_end,
                  m_frameAt,
                  m_frameChecksum,
                  m_merges,
                  static_cast<std::uint64_t>(m_damage),
                  count(SourceKind::Events),
                  count(SourceKind::Records)};
    for (const auto &[line, wasLost] : unpublished())
        (wasLost ? mark.lost : mark.written).push_back(placeOf(line));
    std::ranges::transform(m_sources, std::back_inserter(mark.paths), &Source::path);
    for (const Line &line : lines(SourceKind::Private)) {
        if (!contains(std::array{PublishedNote, LostNote, ArrivalNote}, line.source->path) && keepsNote(line))
            mark.notes.push_back(placeOf(line));
    }
    return mark;
}

LinePlace Journal::placeOf(const Line &line) const
{
    const char *entry = bytesOf(*line.digest).data();
    const auto &[start, startOffset] = *std::prev(m_stretches.upper_bound(entry));
    const std::uint64_t offset = startOffset + static_cast<std::uint64_t>(entry - start);
    return {static_cast<std::uint32_t>(offset), static_cast<std::uint32_t>(offset >> 32), line.source->number,
            static_cast<std::uint32_t>(line.text.data() - entry)};
}

std::uint64_t Journal::count(SourceKind kind) const
{
    const Bookmark *mark = m_isResumed ? &m_skipped->bookmark() : nullptr;
    return lines(kind).size() + m_erased[static_cast<std::size_t>(kind)].size() +
           (!mark                        ? 0
            : kind == SourceKind::Events ? mark->events
                                         : mark->records);
}

std::size_t Journal::positionAfter(SourceKind kind, std::uint64_t count) const
{
    const auto &erased = m_erased[static_cast<std::size_t>(kind)];
    const auto gone = static_cast<std::uint64_t>(std::ranges::lower_bound(erased, count) - erased.begin());
    const std::uint64_t skipped = this->count(kind) - lines(kind).size() - erased.size();
    return std::min<std::size_t>(count - std::min(count, gone + skipped), lines(kind).size());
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
    const bool hadLines = m_end > 0;
    m_sawErasure = false;
    DD_CHECK(readFrames());
    if (!hadLines || !m_sawErasure)
        return {};
    ++m_erasures;
    forget();
    return readFrames();
}

Result<> Journal::readFrames()
{
    constexpr qint64 WorthMapping = 1 << 20;
    m_seen = static_cast<std::uint64_t>(m_file.size());
    if (m_seen < m_end) {
        return fail(ErrorCode::ReadFailed,
                    Msg::tr("%1 was cut short while it was open.").arg(m_file.fileName()),
                    Msg::tr("Open the project again, and sync."));
    }
    const auto start = static_cast<qint64>(m_end);
    const auto size = static_cast<qint64>(m_seen - m_end);
    m_tailIsTorn = false;
    if (size == 0)
        return {};
    const std::string_view mapping =
        size >= WorthMapping ? platform::mapPart(m_file, m_end, m_seen - m_end) : std::string_view();
    const bool mapped = !mapping.empty();
    if (!mapped && (!m_file.seek(start) || m_buffers.emplace_back(m_file.read(size)).size() != size))
        return readFailure(m_file);
    std::string_view bytes = mapped ? mapping : viewOf(m_buffers.back());

    const std::string_view whole = bytes;
    std::optional<PageTrimmer> trimmer(mapped ? std::vector{whole} : std::vector<std::string_view>());
    const auto advance = [&](std::size_t count) {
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
        m_tailWasWrite = !seemsMerged(bytes.substr(0, next));
        if (m_tailIsTorn)
            break;
        m_mayHaveLostWrite = m_mayHaveLostWrite || m_tailWasWrite;
        ++m_damage;
        advance(std::min(next, bytes.size()));
    }
    trimmer.reset();
    if (m_end == static_cast<std::uint64_t>(start) && mapped)
        m_file.unmap(reinterpret_cast<uchar *>(const_cast<char *>(mapping.data())));
    else if (m_end == static_cast<std::uint64_t>(start))
        m_buffers.pop_back();
    else
        m_stretches[whole.data()] = static_cast<std::uint64_t>(start);
    if (m_end > static_cast<std::uint64_t>(start) && mapped)
        m_mappings.push_back(whole);
    return {};
}

void Journal::take(const Frame &frame)
{
    m_merges += frame.origin == Origin::Merged ? 1 : 0;
    m_frameAt = m_end;
    m_frameChecksum = frame.checksum;
    m_frames.emplace_back(m_end, frame.size);
    forEachChunk(frame, [&](std::string_view path, std::span<Line> lines) {
        auto known = m_sourceByPath.find(path);
        if (known == m_sourceByPath.end()) {
            Source &added = m_sources.emplace_back(Source::fromPath(path));
            added.number = static_cast<std::uint32_t>(m_sources.size() - 1);
            known = m_sourceByPath.emplace(added.path, added.number).first;
        }
        const Source *source = &m_sources[known->second];
        if (source->kind > SourceKind::Private)
            return;
        m_sawErasure = m_sawErasure || (source->kind == SourceKind::Private && path == ErasedNote);
        auto &all = m_lines[static_cast<std::size_t>(source->kind)];
        auto &erased = m_erased[static_cast<std::size_t>(source->kind)];
        std::size_t kept = 0;
        for (const Line &line : lines) {
            if (line.number == ErasedLine)
                erased.push_back(all.size() + kept + erased.size());
            else
                lines[kept++] = line;
        }
        lines = lines.first(kept);
        if ((frame.origin == Origin::Local) != (source->kind == SourceKind::Private))
            m_unpublished.take(source->kind, all.size(), all.size() + lines.size());
        for (Line &line : lines)
            line.source = source;
        reserveLarge(all, all.size() + lines.size());
        all.insert(all.end(), lines.begin(), lines.end());
    });
}

Result<> Journal::append(const Lock & /*held*/, Origin origin, std::span<const Chunk> chunks)
{
    const std::string place = std::to_string(m_end);
    std::vector<Chunk> withNote;
    if (endsInCutWrite()) {
        withNote.push_back({std::string(CutNote), {{place, digestOf(place)}}});
        withNote.insert(withNote.end(), chunks.begin(), chunks.end());
        chunks = withNote;
    }
    if (m_tailIsTorn)
        DD_CHECK(discardTail());
    if (auto written = write(origin, chunks); !written) {
        (void)discardTail();
        return written;
    }
    return readTail();
}

Result<> Journal::discardTail()
{
    if (m_file.resize(static_cast<qint64>(m_end)))
        return {};
    // Windows cuts no file that any process has mapped, so the tail becomes a frame that means nothing.
    const std::string blank(static_cast<std::uint64_t>(m_file.size()) - m_end, '\0');
    DD_CHECK(write(Origin::Local, std::array{Chunk{"padding", {{blank, Digest{}}}}}));
    return readFrames();
}

Result<std::size_t> Journal::erase(const Lock &lock, const std::function<bool(const Line &)> &isUnwanted)
{
    // The entries to erase, by their frame's offset and size.
    std::map<std::pair<std::uint64_t, std::size_t>, std::vector<std::pair<std::uint64_t, std::size_t>>>
        frames;
    std::size_t count = 0;
    for (const std::vector<Line> &lines : m_lines) {
        for (const Line &line : lines) {
            if (!isUnwanted(line))
                continue;
            const LinePlace place = placeOf(line);
            const std::uint64_t entry = std::uint64_t(place.offsetAbove) << 32 | place.offset;
            const auto frame =
                std::prev(std::ranges::upper_bound(m_frames, std::pair(entry, std::size_t(0))));
            frames[*frame].emplace_back(entry - frame->first, place.toText);
            ++count;
        }
    }
    if (count == 0)
        return count;

    // First, so that a crash cannot leave other processes unaware.
    const std::string note = std::to_string(count);
    DD_CHECK(
        append(lock, Origin::Local, std::array{Chunk{std::string(ErasedNote), {{note, digestOf(note)}}}}));
    for (const auto &[frame, entries] : frames) {
        const auto start = static_cast<qint64>(frame.first);
        QByteArray bytes = m_file.seek(start) ? m_file.read(static_cast<qint64>(frame.second)) : QByteArray();
        if (!decodeFrame(viewOf(bytes), frame.first))
            return readFailure(m_file);
        for (const auto &[entry, toText] : entries)
            eraseEntry({bytes.data(), frame.second}, entry, toText);
        resealFrame({bytes.data(), frame.second}, frame.first);
        if (!m_file.seek(start) || m_file.write(bytes) != bytes.size())
            return writeFailure(m_file.fileName(), faultOf(m_file));
    }
    if (!platform::flushToDisk(m_file))
        return writeFailure(m_file.fileName(), qt_error_string());
    forget();
    return readFrames().map([count] { return count; });
}

Result<> Journal::write(Origin origin, std::span<const Chunk> chunks)
{
    // A merge can be redone, so a large one need not be a single frame held in memory.
    constexpr std::size_t LinesInAFrame = 4096;
    if (!m_file.seek(static_cast<qint64>(m_end)))
        return writeFailure(m_file.fileName(), faultOf(m_file));
    const auto encodeNext = [&](std::uint64_t offset) {
        std::size_t count = 0;
        for (std::size_t lines = 0;
             count < chunks.size() && (origin == Origin::Local || lines < LinesInAFrame);)
            lines += chunks[count++].entries.size();
        return encodeFrame(origin, std::exchange(chunks, chunks.subspan(count)).first(count), offset);
    };
    for (std::string frame = chunks.empty() ? "" : encodeNext(m_end); !frame.empty();) {
        std::future<std::string> next;
        if (!chunks.empty())
            next = std::async(std::launch::async, encodeNext,
                              static_cast<std::uint64_t>(m_file.pos()) + frame.size());
        if (m_file.write(frame.data(), std::ssize(frame)) != std::ssize(frame))
            return writeFailure(m_file.fileName(), faultOf(m_file));
        if (next.valid())
            platform::native::startFlush(m_file.handle());
        frame = next.valid() ? next.get() : "";
    }
    if (!platform::flushToDisk(m_file))
        return writeFailure(m_file.fileName(), qt_error_string());
    return {};
}

std::span<const Line> Journal::notes(std::string_view path) const
{
    for (const auto all = lines(SourceKind::Private); m_sortedNotes < all.size(); ++m_sortedNotes)
        m_notes[all[m_sortedNotes].source->path].push_back(all[m_sortedNotes]);
    const auto found = m_notes.find(path);
    return found == m_notes.end() ? std::span<const Line>() : found->second;
}

std::string_view Journal::lastNote(std::string_view path) const
{
    return notes(path).empty() ? std::string_view() : notes(path).back().text;
}

std::vector<UnpublishedLine> Journal::unpublished()
{
    // If it cannot be read now, the next refresh says why.
    if (m_isResumed && m_unpublished.seeksLostLines(m_lines))
        (void)readAll();
    return m_unpublished.list(m_lines);
}

QString cutWriteNotice()
{
    return Msg::tr("A write on this machine was cut short, by a crash or by damage, and is lost unless it "
                   "had been published. Check your latest change.");
}

} // namespace dd
