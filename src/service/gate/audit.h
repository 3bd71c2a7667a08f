#pragma once

#include "reading/page.h"
#include "service/gate/relaypresenter.h"
#include "service/session/access.h"

namespace dd {

/// The inbound relays on which this auditor has no verdict that covers every line, those that need a person
/// first.
std::vector<Relay> listUnaudited(AsAuditor auditor, const Page &page);

struct GiveVerdict {
    std::string relay;
    /// "pass", "flag" or "block".
    std::string verdict;
    std::string reason;
};

/// Signs a verdict on exactly the lines that were listed, and returns the relay's whole id.
Result<QString> giveVerdict(AsAuditor auditor, const GiveVerdict &request);

} // namespace dd
