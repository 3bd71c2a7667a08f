#pragma once

#include "reading/audittrail.h"
#include "service/session/session.h"

namespace dd {

/// An entry of the audit trail, with what a gatekeeper is not told.
struct SharedLogEntry : LogEntry {
    enum State : std::uint8_t { Applied, Skipped, Excluded };

    QString hash;
    /// The change in our words, and in its author's. An excluded line's text is withheld.
    QString what, text;
    State state = Applied;
};

/// Every line in the shared order, whether or not it applied, with the changes to fields among them by time.
Result<std::vector<SharedLogEntry>> showLog(Session &session, const ShowLog &request, bool wholeTexts);

} // namespace dd
