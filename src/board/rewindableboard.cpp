#include "board/rewindableboard.h"

namespace dd {

namespace {

template <class Use>
void forEachTable(Board &board, const Use &use)
{
    use(board.nodes);
    for (Table<Label> *labels : {&board.tags, &board.goals, &board.contributors})
        use(*labels);
    use(board.comments);
    use(board.attachments);
}

} // namespace

void RewindableBoard::save(std::size_t position)
{
    constexpr std::size_t MostSavepoints = 40;
    if (m_savepoints.size() == MostSavepoints) {
        m_savepoints.pop_front();
        forEachTable(m_board, [](auto &table) { table.forgetOldestSavepoint(); });
    }
    m_savepoints.push_back({position, m_board.emails, m_board.repos, m_board.root, m_board.nodesCreated});
    forEachTable(m_board, [](auto &table) { table.save(); });
}

void RewindableBoard::saveEvery(std::size_t stride, std::size_t position)
{
    if (m_savepoints.empty() || position >= m_savepoints.back().position + stride)
        save(position);
}

std::size_t RewindableBoard::rewind(std::size_t position)
{
    if (m_savepoints.empty() || m_savepoints.front().position > position) {
        *this = {};
        return 0;
    }
    Savepoint reached;
    do {
        reached = std::move(m_savepoints.back());
        m_savepoints.pop_back();
        forEachTable(m_board, [](auto &table) { table.restore(); });
    } while (reached.position > position);
    m_board.emails = std::move(reached.emails);
    m_board.repos = std::move(reached.repos);
    m_board.root = reached.root;
    m_board.nodesCreated = reached.nodesCreated;
    save(reached.position);
    return reached.position;
}

} // namespace dd
