#pragma once

#include "service/gate/inbox.h"

#include <deque>
#include <variant>

namespace dd {

/// What an item of the inbox asks of a person. Items are listed in this order.
enum class ItemKind : std::uint8_t {
    Alarm,
    Question,
    /// An agent holds an order, and nothing comes from it.
    Silence,
    /// A plan has leave to run, but no agent can go on with it.
    Stall,
    Plan,
    Order,
    /// Anything else that the gatekeeper wrote.
    Draft,
    Result,
    Proposal,
    Join,
    Mismatch,
    Report,
    /// Anything else that an agent or a stranger wrote.
    Change,
    Import,
};

/// One thing that waits for a person: a relay, a request to join, or a stalled plan.
struct InboxItem {
    /// Stays the same while the item grows, unlike a relay's id. It never names what is decided.
    std::string key;
    ItemKind kind = ItemKind::Change;
    /// Whether it needs a person, as opposed to being quiet activity.
    bool urgent = true;
    /// Whether work has stopped until it is decided, as after a failure.
    bool holdsUpWork = false;
    /// Whether it is a question that has been let through, and so is no longer a relay.
    bool isPassedOn = false;
    std::int64_t time = 0;
    /// Changes when the item does.
    std::uint64_t version = 0;
    /// When it comes back, or 0 if it is not snoozed.
    std::int64_t snoozedUntil = 0;
    std::variant<const InboundRelay *, const std::vector<Draft> *, const Mismatch *, const Claim *,
                 const Mandate *, Member>
        subject;
};

/// How many things wait. Every count that a person is shown is one of these.
struct InboxCounts {
    /// Undecided relays, whether quiet, snoozed or neither.
    qint64 relays = 0;
    qint64 requests = 0, stalledPlans = 0, snoozed = 0;
    /// The items that are neither quiet nor snoozed.
    qint64 needsPerson = 0;
};

/// All the items of the inbox. A session keeps it until its store changes.
class InboxItems
{
public:
    static constexpr std::int64_t AnyAge = std::numeric_limits<std::int64_t>::max();

    /// Claims lapse and snoozes end with no change to the store, so it is also made anew once it is older
    /// than `oldestMs`. It is valid until the session refreshes.
    static const InboxItems &of(Session &session, std::int64_t oldestMs = 1000);

    const std::vector<InboxItem> &all() const { return m_items; }
    const InboxItem *find(const std::string &key) const;
    InboxCounts counts() const;

private:
    void gather(Session &session);
    void addRelays(Session &session);
    void addQuestionsPassedOn(Session &session);
    void addStalls(Session &session);
    void applySnoozes(Session &session);

    std::optional<std::pair<std::uint64_t, std::uint64_t>> m_store;
    std::int64_t m_gatheredAt = 0;
    Inbox m_inbox;
    /// Questions that a person has let through to the gatekeeper, and that nobody has answered.
    std::deque<InboundRelay> m_passedOn;
    /// How many relays of drafts there are that the session may not read.
    qint64 m_unreadDrafts = 0;
    std::vector<InboxItem> m_items;
    HashMap<std::string_view, const InboxItem *> m_byKey;
};

/// As `InboxItems::counts`, for the whole log even if the session has only an excerpt.
InboxCounts countInbox(Session &session);

/// The value of Tally::import for a part of an import.
std::uint32_t tallyMarkOf(const InboundRelay &part);

/// The note that says until when an item is snoozed.
inline constexpr std::string_view SnoozedNote = "private/snoozed";

} // namespace dd
