#pragma once

#include "intent/plan.h"
#include "reading/audittrail.h"
#include "reading/gatekeeper.h"
#include "reading/issues.h"

namespace dd {

/// The use cases that differ for a gatekeeper. Those that need only a Reader are the same for everyone.

/// One of the gatekeeper's own writes, and what became of it.
struct DraftSummary {
    /// The issue's ref, the kind of change and its main words.
    QString issue, action, text;
    DraftOutcome outcome = DraftOutcome::Waiting;
    qint64 time = 0;
    /// Why a person rejected it.
    QString reason;
};

/// Newest first.
std::vector<DraftSummary> listOutbox(const Gatekeeper &gatekeeper, WhichDrafts which, const Page &page);

struct GatekeepersIssue : IssueDetail {
    /// Whether the issue itself is only a draft so far.
    bool awaitingApproval = false;
    /// Those that wait on this issue. Nothing while the whole outbox is empty.
    std::optional<std::vector<DraftSummary>> drafts;
};

Result<GatekeepersIssue> showIssue(const Gatekeeper &gatekeeper, const std::string &ref);

/// Entries are numbered, since an event's id is text that no person has read. They have no text either: a
/// line's own may be what a person edited away, or the forgotten past of a baseline.
Result<std::vector<LogEntry>> showLog(const Gatekeeper &gatekeeper, const ShowLog &request);

struct GatekeepersStatus {
    QString project, name;
    /// How many events are cleared, and how many relays its waiting drafts make.
    qint64 events = 0, pending = 0;
};

GatekeepersStatus statusOf(const Gatekeeper &gatekeeper);

/// Fails for any moment but the present, which is the empty text.
Result<> requirePresent(const Gatekeeper &gatekeeper, const QString &moment);

/// Waits for lines of others to be cleared, and for decisions on the gatekeeper's drafts.
Result<Arrivals> waitForArrivals(Gatekeeper &gatekeeper, std::chrono::seconds timeout);

/// Puts changes into the outbox if they all apply to the cleared board, with the drafts that wait before
/// them.
Result<WrittenIssue> submit(Gatekeeper &gatekeeper, Intents intents);
Result<WrittenIssue> submit(Gatekeeper &gatekeeper, const Plan &plan);

} // namespace dd
