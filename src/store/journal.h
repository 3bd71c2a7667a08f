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

/// The append-only file of every line this machine has written or accepted. Any number of Journal objects
/// in any number of processes may share it; each is for one thread. Lines stay valid while it lives.
class Journal
{
public:
    using Lock = std::unique_ptr<Journal, void (*)(Journal *)>;

    /// It has no lines until the first `refresh`.
    static Result<std::unique_ptr<Journal>> open(const QString &path);

    /// Before the first `refresh`: skips what lies before a bookmark, but for its notes. False, and nothing
    /// is skipped, if this is no longer the journal that it marks or too much has been added since.
    bool resume(Bookmark bookmark);
    /// Null unless a part is skipped. `lines` then lacks that part's.
    SkippedPart *skipped() { return m_isResumed ? m_skipped.get() : nullptr; }
    /// Refreshes, and goes back for anything that was skipped.
    Result<> readAll();
    /// These two need a journal with nothing skipped. Nothing if it has outgrown what a LinePlace can hold.
    std::optional<Bookmark> bookmark();
    LinePlace placeOf(const Line &line) const;
    /// For a PageTrimmer.
    const std::vector<std::string_view> &mappings() const { return m_mappings; }

    /// Reads what others have appended. One system call when there is nothing.
    Result<> refresh();
    /// Shuts out other writers, and refreshes.
    Result<Lock> lock();
    /// Returns once the chunks are on the disk and in `lines`. A local write is all or nothing.
    Result<> append(const Lock &lock, Origin origin, std::span<const Chunk> chunks);

    /// In order of arrival, for Events, Records, Media or Private.
    std::span<const Line> lines(SourceKind kind) const { return m_lines[static_cast<std::size_t>(kind)]; }
    /// How many events or records there are, skipped or not.
    std::uint64_t count(SourceKind kind) const;
    /// The lines that the remote lacks: written here, or lost there. In order of arrival within each kind.
    /// It goes back for a skipped part that holds any.
    std::vector<UnpublishedLine> unpublished();
    /// Whether a line that was never valid has since been cleaned off the branch.
    bool isDropped(const Line &line) { return m_unpublished.isDropped(m_lines, line); }

    std::uint64_t size() const { return m_end; }
    std::uint64_t merges() const { return m_merges; }
    /// How many stretches of the file could not be read.
    int damage() const { return m_damage; }

private:
    Journal() = default;
    Result<> readTail();
    void take(const Frame &frame);

    Result<> write(Origin origin, std::span<const Chunk> chunks);

    QFile m_file;
    bool m_locked = false;
    std::uint64_t m_end = 0, m_seen = 0, m_merges = 0;
    bool m_tailIsTorn = false;
    int m_damage = 0;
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
    UnpublishedLines m_unpublished;
};

} // namespace dd
