#pragma once

#include "log/eventlog.h"

#include <functional>

/// Puts events into the one order in which every machine replays them.
namespace dd {

/// Two different lines that claim one id.
struct Collision {
    const Event *winner = nullptr;
    const Event *loser = nullptr;
};

/// A callback that says how strongly a line is vouched for. When lines collide, the strongest wins, and
/// Epiq's rules decide among equals.
using Strength = std::function<int(const Event &)>;

/// Parents to use in place of those that some events name, by the events' ids.
using Anchors = HashMap<std::string_view, std::string_view>;

/// Sorts events into Epiq's total order. Each event names a parent, so the events form a tree, and the order
/// is a depth-first walk of that tree with lower ids first.
class Order
{
public:
    /// Orders all of `events` from scratch.
    void rebuild(const Events &events, const Strength &strength = {}, Anchors anchors = {});
    /// Takes `events` as already in order, for an excerpt. The excerpt may lack events before position
    /// `whole`, but has every one from there on.
    void assume(const Events &events, std::size_t whole);
    /// Fits new events into the order, and returns the first position that changed. `events` is the list that
    /// the order was made from, with the new ones appended from `firstNew` on. It returns nothing unless they
    /// all have new ids and descend from known events, and the caller must then rebuild.
    std::optional<std::size_t> insert(const Events &events, std::size_t firstNew);

    const Events &sequence() const { return m_sequence; }
    const std::vector<Collision> &collisions() const { return m_collisions; }
    /// The ids that events name as parents and that no event has.
    const HashSet<std::string_view> &missingParents() const { return m_missingParents; }
    /// Whether some events' parents form a loop. Those events come last, so a new event may not end up after
    /// them.
    bool hasCycles() const { return m_hasCycles; }
    const Anchors &anchors() const { return m_anchors; }
    /// The id that the next event takes as its parent; empty for an empty log.
    std::string_view edge() const { return m_sequence.empty() ? std::string_view() : m_sequence.back()->id; }

private:
    class Builder;

    Events m_sequence;
    std::vector<Collision> m_collisions;
    Anchors m_anchors;
    KeyIndex m_ids;
    std::size_t m_whole = 0;
    HashSet<std::string_view> m_missingParents;
    bool m_hasCycles = false;
};

/// Works out when each event of `sequence` became part of the board, for showing the past. That is normally
/// the time in its id, but never earlier than its parent's.
std::vector<std::int64_t> timesOfAppearance(const Events &sequence, std::int64_t now);

} // namespace dd
