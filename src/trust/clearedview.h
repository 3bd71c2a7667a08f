#pragma once

#include "board/replay.h"
#include "trust/clearance.h"
#include "trust/clearedorders.h"
#include "trust/recordbook.h"

namespace dd {

/// The gatekeeper's board: a replay of cleared lines, in the order of the people's records that cleared
/// them, and of nothing else. Lines are found by hash alone, so no file name, id, parent or other line on
/// the branch can change it. One thread at a time.
class ClearedView
{
public:
    ClearedView(const EventLog &log, const Ledger &ledger, const Clearance &clearance)
        : m_log(log), m_ledger(ledger), m_clearance(clearance)
    {
    }

    void update();

    const Board &board() const { return m_board; }
    void noteWantsIn(Wants *wants) { m_board.noteWantsIn(wants); }
    /// The events that applied, in order.
    const Events &events() const { return m_events; }
    /// The cleared issue records, such as links, in order; less those that name another project.
    const Records &issueRecords() const { return m_issueRecords; }
    /// The links and fields that those make.
    const RecordBook &records() const;
    /// Beside each of `issueRecords`: how many events had applied before it.
    const std::vector<std::size_t> &eventsBeforeRecords() const { return m_eventsBeforeRecords; }
    /// Rises when people's records have changed ranks on the board, which `events` do not show.
    std::size_t rerankings() const { return m_ranks.size(); }
    const ClearedOrders &orders() const { return m_orders; }
    /// Whether an issue of this board is an order.
    bool isOrder(const Node &issue) const;
    /// The record under which a line applied, or null.
    const Record *clearerOf(const Digest &digest) const;
    /// The first record of the decision under which a line applied. A person's own write is one too.
    const Record *decisionOn(const Digest &digest) const;

    bool hasApplied(const Digest &digest) const { return clearerOf(digest) != nullptr; }
    /// Quicker, for an event of the log; but false for all copies of a line save the first.
    bool hasAppliedEvent(const Event &event) const
    {
        return event.index < m_clearers.size() && m_clearers[event.index];
    }
    /// The cleared events that wait for something to be cleared, by its id.
    const HashMap<std::string_view, Events> &held() const { return m_held; }
    /// As the first record to list the line gave it; no later record alters that.
    LineTrust lineTrustOf(const Digest &digest) const;
    /// When a line took effect here, by the clock of the person who cleared it.
    std::int64_t timeOf(const Digest &digest) const;

    /// The person's record before which the view stops, because something that it names is missing.
    const Record *stoppedAt() const { return m_stoppedAt; }
    /// The lines of `record` that this machine does not have.
    std::vector<Digest> missingFrom(const Record &record) const;

private:
    void apply(const Record &record, const Digest &digest);
    void applyOrHold(const Record &record, const Event &first);
    bool applyToBoard(const Event &event);
    void takeRanks(const Record &record);

    const EventLog &m_log;
    const Ledger &m_ledger;
    const Clearance &m_clearance;
    std::uint64_t m_generation = 0;
    std::size_t m_position = 0;
    Board m_board;
    Events m_events;
    Records m_issueRecords;
    /// It has taken so many of those, and takes the rest when it is next asked for.
    mutable RecordBook m_book;
    mutable std::size_t m_inBook = 0;
    std::vector<std::size_t> m_eventsBeforeRecords;
    ClearedOrders m_orders;
    /// The texts of the ranks that records have given.
    std::deque<std::string> m_ranks;
    /// The record under which each event applied, by its index; and each issue record.
    Records m_clearers;
    HashMap<Digest, const Record *> m_recordClearers;
    const Record *m_stoppedAt = nullptr;
    HashMap<std::string_view, Events> m_held;
    /// The latest of those for each slot.
    tsl::robin_map<std::size_t, const Event *> m_heldSlots;
};

} // namespace dd
