#include "operations/handler.h"

#include "operations/issuejson.h"
#include "reading/gatekeeperuses.h"
#include "service/gatekeeper/sessiongatekeeper.h"
#include "service/issues/submitting.h"
#include "service/view/timetravel.h"

namespace dd {

Handler::Handler(ForReader read)
    : m_forGatekeeper([read](Gatekeeper &gatekeeper, const Args &args) {
          return requirePresent(gatekeeper, args.string("at")).and_then([&] {
              return read(gatekeeper.reader(), args);
          });
      }),
      m_forOthers([read](Session &session, const Args &args) {
          return viewAt(session, args.string("at")).and_then([&](const Reader &reader) {
              return read(reader, args);
          });
      })
{
}

Handler::Handler(MakesIntent change)
    : m_forGatekeeper([change](Gatekeeper &gatekeeper, const Args &args) {
          return replyOf(submit(gatekeeper, {change(args)}));
      }),
      m_forOthers(
          [change](Session &session, const Args &args) { return replyOf(submit(session, change(args))); })
{
}

Handler::Handler(MakesIntents changes)
    : m_forGatekeeper([changes](Gatekeeper &gatekeeper, const Args &args) {
          return replyOf(submit(gatekeeper, changes(args)));
      }),
      m_forOthers(
          [changes](Session &session, const Args &args) { return replyOf(submit(session, changes(args))); })
{
}

Handler::Handler(ForGatekeeper forGatekeeper, ForSession forOthers)
    : m_forGatekeeper(forGatekeeper), m_forOthers(forOthers)
{
}

Handler::Handler(ForGatekeeper forGatekeeper) : m_access(Access::Gatekeeper), m_forGatekeeper(forGatekeeper)
{
}

Handler::Handler(ForSession forOthers) : m_access(Access::NotGatekeeper), m_forOthers(forOthers) {}

Reply Handler::operator()(Session &session, const Args &args) const
{
    if (!session.isGated())
        return m_forOthers(session, args);
    takeInProgress(session);
    SessionGatekeeper gatekeeper(session);
    return m_forGatekeeper(gatekeeper, args);
}

} // namespace dd
