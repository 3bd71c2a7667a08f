#pragma once

#include "runner/shift.h"
#include "service/agents/next.h"

#include <set>

namespace dd {

/// An agent's side of the runner: it takes orders, and sees each through to a result.
class OrderWork
{
public:
    explicit OrderWork(Shift &shift) : m_shift(shift), m_session(shift.session()) {}

    /// Takes the next order, if this machine knows of one, and works on it.
    Result<Turn> takeTurn();
    /// Gives back the orders that its command has asked about, since the sandbox may be gone before the
    /// answer.
    Result<> releaseAsked();

private:
    Result<std::optional<Assignment>> take(const std::function<bool(std::string_view)> &isWanted);
    Result<Turn> workOn(Assignment assignment, Usage &usage);
    Result<bool> goesOn(const std::string &issue);
    Result<Turn> conclude(const Issue &order, const Shift::Run &last, qint64 starts);

    Shift &m_shift;
    Session &m_session;
    /// The orders that the command has released. It would only be started on them again.
    std::set<std::string, std::less<>> m_givenUp;
    std::set<std::string> m_asked;
    QDeadlineTimer m_nextTry{0};
};

} // namespace dd
