#pragma once

#include "trust/projection.h"

namespace dd {

struct Verdict {
    const Member *auditor = nullptr;
    /// "pass", "flag" or "block".
    std::string verdict;
    std::string reason;
    /// False if the relay has grown since.
    bool coversAll = false;
};

/// The signed verdicts of the present auditors, for looking up by the lines they name.
class Verdicts
{
public:
    explicit Verdicts(const Projection &projection);

    /// Each auditor's latest word. A pass counts only if it names every one of the lines; a flag or a block
    /// counts if it names any.
    std::vector<Verdict> on(std::span<const Digest> lines) const;
    /// Whether policy wants an override before these verdicts' lines are approved.
    bool needOverride(std::span<const Verdict> verdicts) const;

private:
    const Projection &m_projection;
    HashMap<Digest, Records> m_byLine;
};

} // namespace dd
