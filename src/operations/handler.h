#pragma once

#include "intent/intent.h"
#include "operations/args.h"
#include "reading/gatekeeper.h"
#include "service/session/access.h"

namespace dd {

using Reply = Result<QJsonValue>;

/// The function behind an operation. Its type alone decides who may run it: a gatekeeper is never given a
/// Session, so a function that takes one is refused to a gatekeeper. Each is a plain function, which has
/// captured nothing and so can reach only what it is given.
class Handler
{
public:
    using ForReader = Reply (*)(const Reader &, const Args &);
    using ForGatekeeper = Reply (*)(Gatekeeper &, const Args &);
    using ForSession = Reply (*)(Session &, const Args &);
    using MakesIntent = Intent (*)(const Args &);
    using MakesIntents = Intents (*)(const Args &);

    // These are implicit, so that a row of the table names its function and no more.

    /// For everyone, on the board that they may see. If the operation has an `at`, that is a past board.
    Handler(ForReader read);
    /// For everyone. It is a draft if it is a gatekeeper's.
    Handler(MakesIntent change);
    Handler(MakesIntents changes);
    /// For everyone, in two forms.
    Handler(ForGatekeeper forGatekeeper, ForSession forOthers);
    Handler(ForGatekeeper forGatekeeper);
    Handler(ForSession forOthers);

    template <Access Needed>
    Handler(Reply (*forRole)(Acting<Needed>, const Args &))
        : m_access(Needed), m_forOthers([forRole](Session &session, const Args &args) {
              return Acting<Needed>::check(session).and_then(
                  [&](Acting<Needed> acting) { return forRole(acting, args); });
          })
    {
    }

    Access access() const { return m_access; }
    /// The session's identity must have that access.
    Reply operator()(Session &session, const Args &args) const;

private:
    Access m_access = Access::Everyone;
    std::function<Reply(Gatekeeper &, const Args &)> m_forGatekeeper;
    std::function<Reply(Session &, const Args &)> m_forOthers;
};

} // namespace dd
