#pragma once

#include "base/hashmap.h"
#include "log/line.h"

#include <optional>

/// Tracks which lines of the journal still have to be pushed.
namespace dd {

/// The paths of the private notes that a merge leaves in the journal. The first three hold `keyOf` values end
/// to end: of our lines now seen on the branch, of lines that vanished from it, and of junk that was cleaned
/// off it.
inline constexpr std::string_view PublishedNote = "private/published";
inline constexpr std::string_view LostNote = "private/lost";
inline constexpr std::string_view DroppedNote = "private/dropped";
inline constexpr std::string_view AlarmNote = "private/alarms";
/// Each holds the offset at which a write made here was found cut short, or a count of the journal's damaged
/// stretches whose published lines have all been fetched again.
inline constexpr std::string_view CutNote = "private/cut";
inline constexpr std::string_view MendedNote = "private/mended";
/// Tells readers that lines before it have been erased.
inline constexpr std::string_view ErasedNote = "private/erased";
/// The note of when a merge brought lines, and how many events and records there were before it.
inline constexpr std::string_view ArrivalNote = "private/arrivals";

/// A line's identity in a merge, made from its hash and the actor whose file it is in. So a line is the same
/// in any segment of one actor's log.
Digest keyOf(const Digest &digest, const Source &source);

/// A line that the remote lacks.
struct UnpublishedLine {
    Line line;
    /// Whether the branch once had it, as opposed to its being newly written here.
    bool wasLost = false;
};

/// A journal's lines in order of arrival, by kind: Events, Records, Media and Private.
using LinesByKind = std::array<std::vector<Line>, 4>;

/// Works out which of a journal's lines the remote lacks, from its local writes and its merges' notes. It
/// does the work only when asked, since most readers never ask.
class UnpublishedLines
{
public:
    /// Queues a range of `LinesByKind` that holds lines written here, or notes that a merge left.
    void take(SourceKind kind, std::size_t begin, std::size_t end)
    {
        m_unsettled.push_back({kind, begin, end});
    }

    /// Starts with those of a part of the journal that was skipped.
    void assume(std::vector<UnpublishedLine> earlier);
    /// Whether a note names a lost line that `list` has yet to find.
    bool seeksLostLines(const LinesByKind &all);
    std::vector<UnpublishedLine> list(const LinesByKind &all);
    /// Whether a note says that this line was cleaned off the branch.
    bool isDropped(const LinesByKind &all, const Line &line);

private:
    struct Run {
        SourceKind kind;
        std::size_t begin, end;
        bool wasLost = false;
    };

    void settle(const LinesByKind &all);

    std::vector<UnpublishedLine> m_earlier;
    HashSet<Digest> m_stillOwed;
    std::vector<Run> m_unsettled;
    HashMap<Digest, std::optional<Run>> m_owed;
    HashSet<Digest> m_dropped;
};

} // namespace dd
