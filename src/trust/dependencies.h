#pragma once

#include "trust/issuerecords.h"
#include "trust/projection.h"

namespace dd {

/// What else bears on clearing a line: the creations that it needs, and the lines that have overtaken it.

/// Whether a cleared line has overwritten this one, so that clearing it now would undo that line.
bool isOutdated(const Projection &projection, const Digest &line);

/// The uncleared creations without which an event cannot apply on the cleared board.
Events unclearedDependencies(const Projection &projection, const Event &event);
Events unclearedDependencies(const Projection &projection, const IssueRecord &record);

/// The issues, or the goal, that a record is about.
std::vector<Reference> endsOf(const IssueRecord &record);

} // namespace dd
