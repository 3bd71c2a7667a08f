#pragma once

#include "base/hashmap.h"
#include "log/line.h"

#include <optional>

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

struct UnpublishedLine {
    Line line;
    /// The branch had it once.
    bool wasLost = false;
};

/// A journal's lines in order of arrival, by kind: Events, Records, Media and Private.
using LinesByKind = std::array<std::vector<Line>, 4>;

/// Which of a journal's lines the remote lacks, as its local writes and its merges' notes tell. It catches up
/// only when asked, since a reader seldom does.
class UnpublishedLines
{
public:
    /// For lines that were written here, or notes that a merge left.
    void take(SourceKind kind, std::size_t begin, std::size_t end)
    {
        m_unsettled.push_back({kind, begin, end});
    }

    /// Whether a note names a lost line that `list` has yet to find.
    bool seeksLostLines(const LinesByKind &all);
    std::vector<UnpublishedLine> list(const LinesByKind &all);
    bool isDropped(const LinesByKind &all, const Line &line);

private:
    struct Run {
        SourceKind kind;
        std::size_t begin, end;
        bool wasLost = false;
    };

    void settle(const LinesByKind &all);

    std::vector<Run> m_unsettled;
    HashMap<Digest, std::optional<Run>> m_owed;
    HashSet<Digest> m_dropped;
};

} // namespace dd
