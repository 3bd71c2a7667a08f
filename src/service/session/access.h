#pragma once

#include "service/session/session.h"

namespace dd {

/// Who may do something. `NotGatekeeper` is anyone else, enrolled or not.
enum class Access : std::uint8_t { Everyone, Gatekeeper, NotGatekeeper, Auditor, Person, Owner };

/// Fails unless the session's identity has that access. `action` is a command's name, for the message; the
/// window gives none.
Result<> checkAccess(const Session &session, Access access, const QString &action = {});

/// Whether the session speaks for whoever uses this machine: a person, or the identity that is taken when
/// none is named, unless that is enrolled as something else. On a gatekeeper's host it may have no key.
bool isMachinesUser(Session &session);
Result<> requireMachinesUser(Session &session, const QString &action);

/// A session whose identity has been found to have a role. A use case that takes one cannot be run by anyone
/// else, whichever front end calls it.
template <Access Needed>
class Acting
{
public:
    static Result<Acting> check(Session &session, const QString &action = {})
    {
        return checkAccess(session, Needed, action).map([&] { return Acting(session); });
    }

    Session &session() const { return *m_session; }
    Acting<Access::Person> asPerson() const
        requires(Needed == Access::Owner)
    {
        return Acting<Access::Person>(*m_session);
    }

private:
    template <Access>
    friend class Acting;

    explicit Acting(Session &session) : m_session(&session) {}

    Session *m_session;
};

using AsAuditor = Acting<Access::Auditor>;
using AsPerson = Acting<Access::Person>;
using AsOwner = Acting<Access::Owner>;

} // namespace dd
