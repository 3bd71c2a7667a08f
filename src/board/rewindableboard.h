#pragma once

#include "board/state.h"

namespace dd {

/// A board with savepoints, so that replay can go back a little way instead of starting again. Rewinding
/// costs time in proportion to what has changed since, not to the board's size. The caller labels each
/// savepoint with a position, and positions must rise.
class RewindableBoard
{
public:
    const Board &board() const { return m_board; }
    Board &board() { return m_board; }

    /// Makes a savepoint. Only the latest few dozen are kept.
    void save(std::size_t position);
    /// Makes a savepoint unless the latest one is fewer than `stride` positions back.
    void saveEvery(std::size_t stride, std::size_t position);
    /// Goes back to the latest savepoint at or before `position`, and returns that savepoint's position. If
    /// there is none, it empties the board and returns 0.
    std::size_t rewind(std::size_t position);

private:
    /// Copies of the parts of a board that are not in a Table. Each Table keeps its own savepoints.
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
