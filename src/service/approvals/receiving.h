#pragma once

#include "service/approvals/letter.h"
#include "store/postbox.h"

namespace dd {

struct Received {
    /// What is wrong with the envelopes that the branch has now.
    std::vector<Error> problems;
    /// These are as in ApprovalsState.
    QStringList unread, absent;
};

/// Reads the envelopes that are new, and keeps their drafts and rejections in the journal. Nothing that the
/// branch holds or lacks ever takes anything out of that.
Result<Received> readLetters(Session &session, std::span<const Correspondent> readers, const Postbox &postbox,
                             const QString &machine);

} // namespace dd
