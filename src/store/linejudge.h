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
};

} // namespace dd
