#pragma once

#include "base/hashmap.h"
#include "base/result.h"
#include "store/frame.h"
#include "store/skippedpart.h"
#include "store/unpublishedlines.h"

#include <QFile>

#include <deque>
#include <map>
#include <memory>

namespace dd {

/// The append-only file that holds every line this machine has written or accepted for a project. Any number
/// of Journal objects in any number of processes may share the file, but each object is for one thread. The
/// lines that it returns stay valid while it lives.
class Journal
{
public:
    /// The exclusive right to append, held until this is destroyed.
    using Lock = std::unique_ptr<Journal, void (*)(Journal *)>;

    /// Opens or creates the file. The journal has no lines until the first `refresh`.
    static Result<std::unique_ptr<Journal>> open(const QString &path);

    /// Starts reading at a bookmark, and loads only the bookmark's notes from the part before it. Call it
    /// before the first `refresh`. It returns false and skips nothing if the bookmark is not of this journal,
    /// or too much has been added since.
    bool resume(Bookmark bookmark);
    /// The part that `resume` skipped, or null. While there is one, `lines` lacks its events, records and
    /// media.
    SkippedPart *skipped() { return m_isResumed ? m_skipped.get() : nullptr; }
    /// Refreshes, and also reads any part that was skipped.
    Result<> readAll();
    /// Makes a bookmark at the present end, with the private notes that `keepsNote` is true of. Nothing if
    /// the journal has outgrown what a LinePlace can hold. This and `placeOf` need a journal with nothing
    /// skipped.
    std::optional<Bookmark> bookmark(const std::function<bool(const Line &)> &keepsNote);
    LinePlace placeOf(const Line &line) const;
    /// The parts of the file that are mapped into memory, to pass to a PageTrimmer.
    const std::vector<std::string_view> &mappings() const { return m_mappings; }

    /// Reads what others have appended. It costs one system call when there is nothing new.
    Result<> refresh();
    /// Waits for the exclusive lock, and refreshes.
    Result<Lock> lock();
    /// Appends lines, and returns once they are on the disk and in `lines`. A local write is all or nothing.
    Result<> append(const Lock &lock, Origin origin, std::span<const Chunk> chunks);

    /// Overwrites lines where they lie, so that the file stays the same one for other processes, and does not
    /// shrink. Nothing may have been skipped. Returns how many there were.
    Result<std::size_t> erase(const Lock &lock, const std::function<bool(const Line &)> &isUnwanted);
    /// Rises when lines have been erased, by any process. The lists of lines have then started anew, and the
    /// text of an erased line that was handed out before may have turned to zeros.
    int erasures() const { return m_erasures; }
    /// Turns a `count` from some earlier time into a position in `lines`.
    std::size_t positionAfter(SourceKind kind, std::uint64_t count) const;

    /// The lines of one kind, in order of arrival. The kind must be Events, Records, Media or Private.
    std::span<const Line> lines(SourceKind kind) const { return m_lines[static_cast<std::size_t>(kind)]; }
    /// How many events or records there are, skipped, erased or neither.
    std::uint64_t count(SourceKind kind) const;
    /// The lines that the remote lacks, because they were written here or have vanished there. They are in
    /// order of arrival within each kind.
    std::vector<UnpublishedLine> unpublished();
    /// Whether a line that was never valid has since been cleaned off the branch.
    bool isDropped(const Line &line) { return m_unpublished.isDropped(m_lines, line); }

    std::uint64_t size() const { return m_end; }
    /// How many frames merges have written. It is 0 until the first merge brings something.
    std::uint64_t merges() const { return m_merges; }
    /// How many stretches of the file could not be read.
    int damage() const { return m_damage; }
    /// Whether one of those may have been written here, as far as this object has read.
    bool mayHaveLostWrite() const { return m_mayHaveLostWrite; }
    /// Whether the file ends in the start of a write made here. The next append leaves a CutNote in its
    /// place.
    bool endsInCutWrite() const { return m_tailIsTorn && m_tailWasWrite; }
    /// The private notes under a path, oldest first. The span lasts until more notes have been added.
    std::span<const Line> notes(std::string_view path) const;
    /// The text of the latest private note under a path. Empty if there is none.
    std::string_view lastNote(std::string_view path) const;

private:
    Journal() = default;
    Result<> readTail();
    Result<> readFrames();
    void forget();
    void take(const Frame &frame);

    /// Takes away what follows the last frame that was read.
    Result<> discardTail();
    Result<> write(Origin origin, std::span<const Chunk> chunks);

    QFile m_file;
    bool m_locked = false;
    std::uint64_t m_end = 0, m_seen = 0, m_merges = 0;
    bool m_tailIsTorn = false, m_tailWasWrite = false, m_mayHaveLostWrite = false;
    int m_damage = 0, m_erasures = 0;
    bool m_sawErasure = false;
    /// The size of each frame that was read, by its offset; and for each kind, the count before each erased
    /// line.
    std::vector<std::pair<std::uint64_t, std::size_t>> m_frames;
    std::array<std::vector<std::uint64_t>, 4> m_erased;
    std::uint64_t m_frameAt = 0, m_frameChecksum = 0;
    std::unique_ptr<SkippedPart> m_skipped;
    bool m_isResumed = false;
    /// The file's offset for each stretch of memory that holds part of it, by its start.
    std::map<const char *, std::uint64_t> m_stretches;
    std::vector<std::string_view> m_mappings;
    std::deque<QByteArray> m_buffers;
    std::deque<Source> m_sources;
    HashMap<std::string_view, std::uint32_t> m_sourceByPath;
    LinesByKind m_lines;
    /// The first so many private lines, by their paths.
    mutable std::map<std::string_view, std::vector<Line>> m_notes;
    mutable std::size_t m_sortedNotes = 0;
    std::deque<decltype(m_notes)> m_earlierNotes;
    UnpublishedLines m_unpublished;
};

/// What to tell someone whose journal has ended in a cut write.
QString cutWriteNotice();

} // namespace dd
