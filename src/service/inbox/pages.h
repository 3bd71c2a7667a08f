#pragma once

#include "service/alarms/alarms.h"
#include "service/gate/relaypresenter.h"
#include "service/inbox/entries.h"
#include "service/people/members.h"
#include "service/review/commitbook.h"

namespace dd {

/// An order as it was given, with the code that names it. None of this passes the gate.
struct OrderEvidence {
    QString id, title, description;
    /// Newest first. Only for an order that has a result, or whose agent has gone silent.
    std::vector<CommitInfo> commits;
    /// For an order of a stalled plan: why it cannot go on. Empty if that is not its fault.
    QString obstacle;
};

/// All that a person needs to judge one entry of the inbox.
struct InboxPage {
    InboxEntry entry;
    /// Blank for an alarm, a request to join and a stalled plan.
    Relay relay;
    /// By ref.
    std::map<QString, OrderEvidence> orders;
    /// For a proposal: what the order has now, by the key of each change that is no edit of a text.
    std::map<QString, QString> given;
    /// Whether it is a question that the gatekeeper has already.
    bool isPassedOn = false;
    std::optional<MemberInfo> request;
    std::optional<Alarm> alarm;

    /// What the scanner, the auditors and policy have against it, each in a sentence.
    QStringList flags() const;
    /// Where a result's evidence falls short of its claim.
    QStringList doubtsAbout(const ShownOrder &order) const;
    /// Whether approving it takes a reason.
    bool needsOverride() const;
    /// Whether it can be decided along with others: plain approval is its usual answer, and nothing flags it.
    bool joinsOthers() const;
};

/// The pages of those of the entries that still wait, in the order asked for. The ids of their relays resolve
/// from then on. For a decision on several, it stops once it has `together` that it can cover, or four times
/// as many flagged ones; and a page of a kind that is decided alone has only its entry.
std::vector<InboxPage> readPages(Session &session, const QStringList &keys,
                                 std::optional<std::size_t> together = {});

} // namespace dd
