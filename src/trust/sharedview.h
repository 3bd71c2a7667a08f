#pragma once

#include "board/replay.h"
#include "board/rewindableboard.h"
#include "log/order.h"
#include "trust/clearance.h"

namespace dd {

/// The shared board as it was at some time. SharedView::travel fills it in, and can reuse it to reach another
/// time quickly.
struct PastBoard {
    RewindableBoard state;
    std::int64_t time = 0;
    /// The position in the order just after the last event that it has.
    std::size_t end = 0;
};

/// Computes the shared board, which is the one that people and agents see. It replays every line as Epiq
/// does, except those that are excluded or that lose an id to a more trusted line, and it keeps people's
/// lines from being moved before those that they followed. Use it from one thread at a time.
class SharedView
{
public:
    /// `Proposed` also applies the unsigned lines that policy holds back.
    enum Extent : std::uint8_t { Admitted, Proposed };

    SharedView(const EventLog &log, const Clearance &clearance, Extent extent = Admitted)
        : m_log(log), m_clearance(clearance), m_extent(extent)
    {
    }

    /// Catches up with the log. It replays from where the new events join the order, or from the start if the
    /// clearance's generation has changed.
    void update();
    /// Replaces the first `update` when the log is an excerpt. `whole` is as for Order::assume.
    void assume(std::size_t whole);
    /// Whether an update needed lines that the excerpt lacks. The view must not be used after that.
    bool isOutgrown() const { return m_isOutgrown; }

    /// Orders the log without consulting the clearance, so that it can run while that is being worked out.
    /// The next `update` keeps the result unless ids collide.
    void orderAhead();

    const Board &board() const { return m_state.board(); }
    void noteWantsIn(Wants *wants) { m_state.board().noteWantsIn(wants); }
    const Order &order() const { return m_order; }
    /// Whether an event took effect on this board.
    bool hasApplied(const Event &event) const
    {
        return event.index < m_applied.size() && m_applied[event.index];
    }
    /// Pairs of lines that create the same issue or other thing, or that both start the workspace. Lines that
    /// share an event id are in `order().collisions()` instead.
    const std::vector<Collision> &collisions() const { return m_collisions; }
    /// The lines whose Strength was used to settle a collision or to hold them back, each with that strength.
    const std::vector<std::pair<const Event *, int>> &weighed() const { return m_weighed; }
    /// Sets `past` to the board as it was just before `time`. `past` must be new, or have been filled in
    /// since the view last changed.
    void travel(PastBoard &past, std::int64_t time, std::int64_t now) const;
    /// When each event of `order().sequence()` became part of the board, at the same positions.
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
    bool isHeld(const Event &event) const
    {
        return m_extent == Admitted && m_clearance.isHeld(event.digest());
    }
    bool isSuppressed(const Event &event) const;
    bool registerCreation(const Event &event);
    bool extend();
    /// Looks at the people's seals that it has not yet found in order.
    Anchors findNewlyDisplaced();
    void rebuild();
    void replayAll();
    void replayFrom(std::size_t position);

    const EventLog &m_log;
    const Clearance &m_clearance;
    Extent m_extent;
    std::uint64_t m_generation = 0;
    std::size_t m_taken = 0;
    /// How many events `orderAhead` ordered with no need of the clearance.
    std::optional<std::size_t> m_orderedAhead;
    std::vector<std::pair<const Event *, int>> m_weighed;
    Order m_order;
    /// How many of the people's records have been looked at, and the seals among them whose lines were
    /// missing.
    std::size_t m_peopleSeen = 0;
    Records m_unplacedSeals;
    RewindableBoard m_state;
    std::vector<bool> m_applied;
    std::array<Creators, 7> m_creators;
    bool m_isExcerpt = false, m_isOutgrown = false;
    std::vector<Collision> m_collisions;
    mutable std::vector<std::int64_t> m_times;
};

} // namespace dd
