#pragma once

#include "reading/page.h"
#include "service/gate/decisions.h"
#include "service/gate/relaypresenter.h"
#include "service/session/access.h"
#include "service/sync/publishing.h"

namespace dd {

/// Listing relays, and a person's answers to them by id.

struct ListRelays {
    bool onlyUrgent = false;
    /// Only so many that need a person, and so many quiet ones: the newest of each author.
    std::size_t limit = Page::Unlimited;
};

/// The outbox, then what needs a person, then quiet activity.
std::vector<Relay> listRelays(Session &session, const ListRelays &request);
/// Fails if it has been decided, or has changed since it was listed.
Result<Relay> showRelay(Session &session, const std::string &id);

struct ApproveRelays {
    std::vector<std::string> ids;
    Approval approval;
    /// For one relay: the wording to send instead of its last comment or description, or else its title.
    std::optional<std::string> mainText;
    /// Set to let the orders run: as `endOfMandate` takes it.
    std::optional<QString> runUntil;
};

Result<Decided> approveRelays(AsPerson person, const ApproveRelays &request);
Result<Taken> previewRejection(AsPerson person, const std::vector<std::string> &ids);
Result<Decided> rejectRelays(AsPerson person, const std::vector<std::string> &ids, const std::string &reason);

} // namespace dd
