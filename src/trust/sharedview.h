#pragma once

#include "board/replay.h"
#include "board/rewindableboard.h"
#include "log/order.h"
#include "trust/clearance.h"

namespace dd {

/// A board of the past, with what it takes to go on from it to a later one.
struct PastBoard {
    RewindableBoard state;
    std::int64_t time = 0;
    /// One more than the last position in the order that it has.
    std::size_t end = 0;
};

/// The board that people and agents see: Epiq's replay of every line, less the excluded ones and those
/// that lose an id to a more trusted line. One thread at a time.
class SharedView
{
public:
    SharedView(const EventLog &log, const Clearance &clearance) : m_log(log), m_clearance(clearance) {}

    /// Replays from where new events join the order, or from the start if anything was decided anew.
    void update();
    /// In place of the first `update`, for a log that is an excerpt. `whole` is as for Order::assume.
    void assume(std::size_t whole);
    /// Whether an update has called for more than that excerpt has. The view is then of no more use.
    bool isOutgrown() const { return m_isOutgrown; }

    /// Orders the log without consulting the clearance, so that it can run while that is being worked out.
    /// The next `update` keeps the result unless ids collide.
    void orderAhead();

    const Board &board() const { return m_state.board(); }
    const Order &order() const { return m_order; }
    bool hasApplied(const Event &event) const
    {
        return event.index < m_applied.size() && m_applied[event.index];
    }
    /// Lines that create one id, or a second root. `order` has those that share an event id.
    const std::vector<Collision> &collisions() const { return m_collisions; }
    /// Each line whose strength settled something, with that strength.
    const std::vector<std::pair<const Event *, int>> &weighed() const { return m_weighed; }
    /// Makes `past` the board just before `time`. It must be new, or from this very state of the view.
    void travel(PastBoard &past, std::int64_t time, std::int64_t now) const;
    /// Beside the order's sequence.
    const std::vector<std::int64_t> &times(std::int64_t now) const;

private:
    /// For one kind of thing: the line that holds each id.
    struct Creators {
        KeyIndex byId;
        std::vector<std::pair<std::string_view, const Event *>> holders;

        auto ids() const
        {
            return [this](KeyIndex::Place place) { return holders[place].first; };
        }
    };

    int strengthOf(const Event &event) const;
    bool isSuppressed(const Event &event) const;
    bool registerCreation(const Event &event);
    bool extend();
    void rebuild();
    void replayAll();
    void replayFrom(std::size_t position);

    const EventLog &m_log;
    const Clearance &m_clearance;
    std::uint64_t m_generation = 0;
    std::size_t m_taken = 0;
    /// How many events `orderAhead` ordered with no need of the clearance.
    std::optional<std::size_t> m_orderedAhead;
    std::vector<std::pair<const Event *, int>> m_weighed;
    Order m_order;
    RewindableBoard m_state;
    std::vector<bool> m_applied;
    std::array<Creators, 7> m_creators;
    bool m_isExcerpt = false, m_isOutgrown = false;
    std::vector<Collision> m_collisions;
    mutable std::vector<std::int64_t> m_times;
};

} // namespace dd
