#pragma once

#include "base/hashmap.h"
#include "base/result.h"
#include "store/frame.h"

#include <QFile>

#include <deque>
#include <memory>

namespace dd {

/// Notes that a merge leaves in the journal. The first three hold `keyOf` values end to end.
inline constexpr std::string_view PublishedNote = "private/published";
inline constexpr std::string_view LostNote = "private/lost";
inline constexpr std::string_view DroppedNote = "private/dropped";
inline constexpr std::string_view AlarmNote = "private/alarms";
/// When a merge brought lines, and how many events and records there were before it.
inline constexpr std::string_view ArrivalNote = "private/arrivals";

/// What makes two lines the same to a merge: their bytes and the actor whose file they are in.
Digest keyOf(const Digest &digest, const Source &source);

struct Debt {
    Line line;
    /// The branch had it once.
    bool wasLost = false;
};

/// The append-only file of every line this machine has written or accepted. Any number of Journal objects
/// in any number of processes may share it; each is for one thread. Lines stay valid while it lives.
class Journal
{
public:
    using Lock = std::unique_ptr<Journal, void (*)(Journal *)>;

    static Result<std::unique_ptr<Journal>> open(const QString &path);

    /// Reads what others have appended. One system call when there is nothing.
    Result<> refresh();
    /// Shuts out other writers, and refreshes.
    Result<Lock> lock();
    /// Returns once the chunks are on the disk and in `lines`. A local write is all or nothing.
    Result<> append(const Lock &lock, Origin origin, std::span<const Chunk> chunks);

    /// In order of arrival, for Events, Records, Media or Private.
    std::span<const Line> lines(SourceKind kind) const { return m_lines[static_cast<std::size_t>(kind)]; }
    /// The lines that the remote lacks: written here, or lost there. In order of arrival within each kind.
    std::vector<Debt> owed();
    /// Whether a line that was never valid has since been cleaned off the branch.
    bool isDropped(const Line &line);

    /// Names the journal's content up to one point.
    struct Mark {
        std::uint64_t size = 0, fingerprint = 0, linesMerged = 0;
        bool operator==(const Mark &) const = default;
    };
    Mark mark() const { return m_marks.back(); }
    /// Whether it still starts with that content, and no event or record has come from elsewhere since.
    bool hasOnlyWrittenSince(const Mark &earlier) const;

    std::uint64_t size() const { return m_end; }
    std::uint64_t merges() const { return m_merges; }
    /// How many stretches of the file could not be read.
    int damage() const { return m_damage; }

private:
    struct Run {
        SourceKind kind;
        std::size_t begin, end;
        bool wasLost = false;
    };

    Journal() = default;
    Result<> readTail();
    void take(const Frame &frame);
    void settleDebts();
    Result<> write(Origin origin, std::span<const Chunk> chunks);

    QFile m_file;
    bool m_locked = false;
    std::uint64_t m_end = 0, m_seen = 0, m_merges = 0;
    bool m_tailIsTorn = false;
    int m_damage = 0;
    std::vector<Mark> m_marks{Mark()};
    std::deque<QByteArray> m_buffers;
    std::deque<Source> m_sources;
    HashMap<std::string_view, const Source *> m_sourceByPath;
    std::array<std::vector<Line>, 4> m_lines;

    /// Local writes and notes that `m_owed` does not reflect yet; a reader seldom asks.
    std::vector<Run> m_unsettled;
    HashMap<Digest, std::optional<Run>> m_owed;
    HashSet<Digest> m_dropped;
};

} // namespace dd
