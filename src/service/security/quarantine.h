#pragma once

#include "service/session/access.h"
#include "service/sync/publishing.h"
#include "service/write/taking.h"

namespace dd {

/// Name either lines or an author.
struct QuarantineLines {
    /// Hashes, or ids of events.
    std::optional<std::vector<std::string>> lines;
    /// A member's name or fingerprint, or "unverified" for all that nobody has signed or approved.
    std::optional<std::string> author;
    /// With `author`: only from this moment on.
    std::optional<QString> since;
    std::string reason;
    /// Whether only to show what it would take.
    bool preview = false;
    /// The hashes of some of those lines that are to stay.
    std::vector<std::string> except;

    bool operator==(const QuarantineLines &) const = default;
};

struct Quarantined : Taken {
    /// Nothing if nothing was written.
    std::optional<Publication> publication;
};

/// The lines that a request names, whether or not they are excluded already.
Result<std::vector<Digest>> chosenLines(Session &session, const QuarantineLines &request);

/// Stops lines from applying to either board. They keep their place in the audit trail.
Result<Quarantined> quarantineLines(AsPerson person, const QuarantineLines &request);

} // namespace dd
