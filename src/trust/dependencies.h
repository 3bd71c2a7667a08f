#pragma once

#include "trust/issuerecords.h"
#include "trust/projection.h"

namespace dd {

/// What else bears on clearing a line: the creations that it needs, and the lines that have overtaken it.

/// Tells whether a cleared line has overwritten another, so that clearing that now would undo it. However
/// many it is asked about, it goes back through the order once. The projection must not change meanwhile.
class OutdatedLines
{
public:
    explicit OutdatedLines(const Projection &projection) : m_projection(projection) {}

    bool contains(const Digest &line);

private:
    const Projection &m_projection;
    /// How many events it has passed, the slots that cleared ones among them set, and the others' verdicts.
    std::size_t m_passed = 0;
    tsl::robin_set<std::size_t> m_clearedSlots;
    tsl::robin_map<const Event *, bool> m_verdicts;
};

/// The uncleared creations without which an event cannot apply on the cleared board.
Events unclearedDependencies(const Projection &projection, const Event &event);
Events unclearedDependencies(const Projection &projection, const IssueRecord &record);

/// The issues, or the goal, that a record is about.
std::vector<Reference> endsOf(const IssueRecord &record);

} // namespace dd
