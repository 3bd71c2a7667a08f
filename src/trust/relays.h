#pragma once

#include "trust/issuerecords.h"
#include "trust/projection.h"
#include "trust/relaykind.h"

namespace dd {

/// What one author has pending on one issue, or on the project's settings. A result is a relay of its own,
/// with its author's comments and changes of status.
struct InboundRelay {
    /// Empty for the settings.
    std::string_view issue;
    /// Null if no seal proves an author; `claimedActor` is then the owner of the file.
    const Member *author = nullptr;
    std::string_view claimedActor;
    /// The author's own lines and, for all of `lines`, the uncleared creations they depend on. In log order.
    Events own, lines;
    /// The author's lines that later ones overwrote. A rejection takes them too, or they would resurface.
    Events superseded;
    /// The author's issue records, such as links.
    std::vector<IssueRecord> records;
    /// A creation that some of `own` depend on and that can never be cleared, or null.
    const Event *obstacle = nullptr;
    Attention attention = Attention::None;
    /// Whether it needs a person, as opposed to being quiet activity.
    bool urgent = false;
    /// Whether an enrolled key has signed some of it, even if `author` is in doubt.
    bool isSigned = false;
    std::int64_t time = 0;
    RelayKind kind = RelayKind::Other;
    std::vector<Piece> results;
    /// Whether anything but a plain comment on the gatekeeper's order makes it urgent.
    bool isPressing = false;
    /// Set if it gathers the results of a mandate's orders, which makes it one about several issues and
    /// authors.
    const Mandate *mandate = nullptr;
    /// Set if it is of a person's import. `findRelays` gives one for each issue, and those become the `parts`
    /// of one about them all.
    const ImportRun *import = nullptr;
    std::vector<InboundRelay> parts;
};

/// Oldest first. None for a project that is not protected.
std::vector<InboundRelay> findRelays(const Projection &projection);

} // namespace dd
