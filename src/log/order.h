#pragma once

#include "log/eventlog.h"

#include <functional>

namespace dd {

/// Two different lines that claim one id.
struct Collision {
    const Event *winner = nullptr;
    const Event *loser = nullptr;
};

/// How strongly a line is vouched for. Asked only where ids collide; among equals Epiq's rules decide.
using Strength = std::function<int(const Event &)>;

/// Epiq's total order: a depth-first walk of the tree of parents, lower ids first.
class Order
{
public:
    void rebuild(const Events &events, const Strength &strength = {});
    /// For an excerpt: `events` are in order already, and from position `whole` on none is left out.
    void assume(const Events &events, std::size_t whole);
    /// Fits in the events from `firstNew` on, of the list that this order was made from, and returns the
    /// first position that changed. Nothing if they are not simply new descendants; the caller must then
    /// rebuild.
    std::optional<std::size_t> insert(const Events &events, std::size_t firstNew);

    const Events &sequence() const { return m_sequence; }
    const std::vector<Collision> &collisions() const { return m_collisions; }
    /// The ids that events name as parents and that no event has.
    const HashSet<std::string_view> &missingParents() const { return m_missingParents; }
    /// Events whose parents form a loop come last, and a new one need not follow them.
    bool hasCycles() const { return m_hasCycles; }
    /// The id that the next event takes as its parent; empty for an empty log.
    std::string_view edge() const { return m_sequence.empty() ? std::string_view() : m_sequence.back()->id; }

private:
    class Builder;

    Events m_sequence;
    std::vector<Collision> m_collisions;
    KeyIndex m_ids;
    std::size_t m_whole = 0;
    HashSet<std::string_view> m_missingParents;
    bool m_hasCycles = false;
};

/// For each event of `sequence`, the time after which it is part of the board: never before its parent.
std::vector<std::int64_t> timesOfAppearance(const Events &sequence, std::int64_t now);

} // namespace dd
