#pragma once

#include "board/state.h"
#include "log/ids.h"

#include <QByteArrayList>

#include <random>

namespace dd::testing {

/// Makes events of every action that refer to each other, and to anything it has been told of.
class RandomLog
{
public:
    explicit RandomLog(unsigned seed);

    /// Makes the things on a board, and the ids of some events, candidates for reuse.
    void learn(const Board &board);
    void learnEvent(std::string_view id) { m_events.emplace_back(id); }
    /// With `unruly`, ids and parents may be reused, missing or absurd.
    std::string next(Action action, bool unruly);
    std::string next(bool unruly)
    {
        return next(static_cast<Action>(below(static_cast<std::size_t>(Action::Unknown))), unruly);
    }

    std::size_t below(std::size_t limit) { return m_random() % limit; }
    template <class List>
    auto pick(const List &list)
    {
        return list[static_cast<typename List::size_type>(below(static_cast<std::size_t>(list.size())))];
    }

private:
    std::string idOf(EntityKind thing, bool creates, bool unruly);

    std::mt19937 m_random;
    IdSource m_ids;
    std::array<std::vector<std::string>, 7> m_things;
    std::vector<std::string> m_events;
};

/// Everything on a board, as text that is equal for equal boards.
std::string dumpBoard(const Board &board);

} // namespace dd::testing
