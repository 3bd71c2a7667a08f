#pragma once

#include "trust/relays.h"

namespace dd {

/// One thing that the shared board and the gatekeeper's have differently, and that no relay explains. It
/// comes about when two people's changes are ordered differently on the two, or through a line that can never
/// be approved. It lasts until a person chooses.
struct Mismatch {
    /// A change that would make the other board read as one does. It is an event with no line, or an issue
    /// record, or neither if there is no such change, as for bringing back a deleted issue.
    struct Side {
        std::optional<Event> event;
        std::optional<IssueRecord> record;
    };

    /// Empty if it is not about an issue.
    std::string_view issue;
    Side shared, cleared;
    /// The uncleared lines that make the shared board differ, if any do.
    std::vector<Digest> strays;

    /// Changes whenever either side does.
    Digest digest() const;
};

/// `relays` are all that wait. There are none while the cleared view is stopped, since an alarm says why.
std::vector<Mismatch> findMismatches(const Projection &projection, std::span<const InboundRelay> relays);

} // namespace dd
