#pragma once

#include "board/state.h"

#include <functional>
#include <map>
#include <set>

namespace dd {

/// Where among its siblings a node goes. If `sibling` is not among them, the node goes to the end.
struct Position {
    enum Kind : std::uint8_t { End, Start, Before, After };
    Kind kind = End;
    std::string sibling;

    /// The end, if `sibling` is empty.
    static Position before(std::string sibling)
    {
        return {sibling.empty() ? End : Before, std::move(sibling)};
    }
};

struct RankedId {
    std::string id, rank;
};
using RankedIds = std::vector<RankedId>;

/// Chooses the ranks of one write. It remembers what it has chosen, so the boards need not change meanwhile.
///
/// A person's write also reaches the cleared board, and mostly one rank serves both. A rebalance breaks that:
/// it is worked out from the shared order, which nobody has approved. From then on the cleared board keeps
/// the order that it had, and gets ranks of its own wherever an event's would put a node in the wrong place.
class Ranker
{
public:
    explicit Ranker(const Board &shared) : m_shared(shared) {}
    /// `wasReranked` says whether a parent's children have ever had new ranks on either board.
    Ranker(const Board &shared, const Board &cleared, std::function<bool(std::string_view)> wasReranked)
        : m_shared(shared), m_cleared(&cleared), m_wasReranked(std::move(wasReranked))
    {
    }

    /// The board on which a position was chosen. A gatekeeper chooses on the cleared one.
    enum class SeenOn : std::uint8_t { Shared, Cleared };
    struct Placing {
        std::string rank;
        /// The neighbours that a rebalance must move first, to make room.
        RankedIds rebalanced;
    };
    /// Boards and lanes are few, and are ranked as Epiq does it. Issues are appended by small steps.
    Placing place(std::string_view id, NodeKind kind, std::string_view parent, const Position &position,
                  SeenOn seenOn = SeenOn::Shared);
    /// Call it for each event that the write clears.
    void follow(const Event &approved);

    /// By parent: the ranks that the cleared board must be given once the write's events have applied there.
    std::map<std::string, RankedIds> ranksForCleared() const;

private:
    struct Placed {
        std::string parent, rank;
        /// Set if the cleared board has it go before a node that the shared board has elsewhere.
        std::string beforeOnCleared;
    };

    /// As they are after this write so far. With `upTo`, an excerpt may lack some after that child.
    RankedIds sharedChildren(std::string_view parent, std::string_view upTo = {}) const;
    /// Empty if there is no child.
    std::string &highestRank(std::string_view parent);
    /// Whether one event has put a node where it is on both boards.
    bool isAgreed(const std::string &id) const;
    std::size_t slotAmong(const RankedIds &siblings, std::string_view parent, const Position &position,
                          SeenOn seenOn) const;
    RankedIds ranksForCleared(const std::string &parent) const;

    const Board &m_shared;
    const Board *m_cleared = nullptr;
    std::function<bool(std::string_view)> m_wasReranked;
    /// By id: what this write puts in place on both boards, and what its rebalances merely give a new rank.
    std::map<std::string, Placed, std::less<>> m_placed;
    std::map<std::string, std::string, std::less<>> m_rebalanced;
    std::map<std::string, std::string, std::less<>> m_highest;
    /// The parents under which the events' own ranks may not do for the cleared board.
    std::set<std::string> m_inDoubt;
};

} // namespace dd
