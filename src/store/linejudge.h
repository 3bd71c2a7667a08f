#pragma once

#include "log/line.h"

namespace dd {

/// What the store needs to know about a line and cannot tell, since it knows nothing of keys or members.
class LineJudge
{
public:
    virtual ~LineJudge() = default;

    /// Whether it must be put back if it vanishes from the branch.
    virtual bool mustRestore(const Line &line) const = 0;
    /// Whether an owner has had it purged, or it is the private draft of such a line.
    virtual bool isPurged(const Line &line) const = 0;
    /// Whether it can never count, whatever else arrives.
    virtual bool isJunk(const Line &line) const = 0;
};

} // namespace dd
