#include "service/session/access.h"

namespace dd {

Result<> checkAccess(const Session &session, Access access, const QString &action)
{
    const auto refuse = [&](const QString &message, Remedy remedy = Remedy::None) {
        return fail(ErrorCode::NotAllowed, message.arg(action.isEmpty() ? Msg::tr("this action") : action),
                    remedy);
    };
    if (session.isGated())
        return access <= Access::Gatekeeper ? Result<>() : refuse(Msg::tr("A gatekeeper may not use “%1”."));
    if (access == Access::Gatekeeper)
        return refuse(Msg::tr("Only a gatekeeper may use “%1”."));
    if (access < Access::Auditor)
        return {};
    if (!session.projection().clearance().isProtected())
        return refuse(Msg::tr("“%1” needs a protected project whose root this machine has confirmed."),
                      Remedy::JoinProject);
    const Role role = session.role();
    if (access == Access::Auditor && role != Role::Auditor)
        return refuse(Msg::tr("Only an auditor may use “%1”."));
    if (access == Access::Person && !isPerson(role))
        return refuse(Msg::tr("Only an owner or an approver may use “%1”."));
    if (access == Access::Owner && role != Role::Owner)
        return refuse(Msg::tr("Only an owner may use “%1”."));
    return {};
}

bool isMachinesUser(Session &session)
{
    return isPerson(session.role()) || (session.options().as.isEmpty() && session.role() == Role::None);
}

Result<> requireMachinesUser(Session &session, const QString &action)
{
    return isMachinesUser(session) ? Result<>() : checkAccess(session, Access::Person, action);
}

} // namespace dd
