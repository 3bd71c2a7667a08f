#pragma once

#include "service/gate/decider.h"
#include "service/gate/importreview.h"
#include "service/session/access.h"

/// Adopting a person's import clears it for the gatekeeper and makes its issues orders, in one decision.
namespace dd {

/// Approves the relay of an import, but for what `approval` leaves behind. It takes the refs that it has used
/// out of `approval.dropped`, and returns a caveat if more than those had to stay.
Result<QString> adoptShownImport(Session &session, Decider &decider, const RelaySnapshot &shown,
                                 Approval &approval);

/// A file that a person vouches for without looking.
struct VouchedFile {
    Digest digest{};
    /// The ids that its issues have here.
    HashSet<std::string> issues;
    /// Whether it has a text or a name.
    std::function<bool(std::string_view)> has;
};

struct AdoptedUnseen {
    int issues = 0;
    /// How many stay in the inbox, because the scanner marks them, they have text from another file, they
    /// rest on others' unapproved work, or they are tied to such an issue.
    int held = 0;
};

/// Adopts what waits of people's imports on a file's issues, with nobody looking.
Result<AdoptedUnseen> adoptUnseen(AsPerson person, const VouchedFile &file, bool onlyOpen);

} // namespace dd
