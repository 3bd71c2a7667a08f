#pragma once

#include "trust/proposals.h"
#include "trust/relaykind.h"

#include <QStringList>

namespace dd {

inline constexpr std::string_view ImporterName = "import";
/// Whether a line is in the log that imports write to. That proves nothing, and only ever makes a line
/// quieter.
bool isImported(const Event &event);

/// Tells what kind of relay an uncleared event makes, and whether it needs a person.
class LineWeigher
{
public:
    LineWeigher(const Projection &projection, const ProposalTest &proposals);

    /// `attention` is what its author has asked for in the relay so far.
    RelayKind kindOf(const Event &event, Attention attention) const;
    bool needsPerson(const Event &event) const;
    /// A comment on the gatekeeper's own order is an answer to it.
    bool answersGatekeeper(const Event &event) const;

private:
    bool isNewImport(const Event &event) const;

    const Projection &m_projection;
    const Board &m_shared, &m_cleared;
    const ProposalTest &m_proposals;
    QStringList m_mentions;
};

} // namespace dd
