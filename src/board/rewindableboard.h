#pragma once

#include "board/state.h"

namespace dd {

/// A board that can go back to savepoints, at a cost that grows with what has changed since and not with
/// its size. Each savepoint has a position, which the caller chooses, in rising order.
class RewindableBoard
{
public:
    const Board &board() const { return m_board; }
    Board &board() { return m_board; }

    /// Only the latest few dozen are kept.
    void save(std::size_t position);
    /// Saves unless the latest savepoint is less than `stride` back.
    void saveEvery(std::size_t stride, std::size_t position);
    /// Goes back to the latest savepoint at or before `position`, and returns that one's. With none, it
    /// empties the board and returns 0.
    std::size_t rewind(std::size_t position);

private:
    /// With the parts of a board that are too small for a table.
    struct Savepoint {
        std::size_t position = 0;
        std::vector<EmailLink> emails;
        std::vector<ConnectedRepo> repos;
        Index root = NoIndex, nodesCreated = 0;
    };

    Board m_board;
    std::deque<Savepoint> m_savepoints;
};

} // namespace dd
