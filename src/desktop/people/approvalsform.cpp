#include "desktop/people/approvalsform.h"

#include "base/text.h"
#include "service/approvals/setup.h"
#include "service/kits/kitfiles.h"
#include "service/people/founding.h"

namespace dd {

void ApprovalsForm::follow()
{
    if (!isActive()) {
        m_state.pause();
        m_invitation.pause();
        return;
    }
    m_state.follow(project(), sortApprovalsMail);
    m_invitation.follow(project(), invite);
}

void ApprovalsForm::set(const QString &text)
{
    m_isCancelled = std::make_shared<std::atomic<bool>>(false);
    m_setting->run(project(),
                   withJob(project()->attend({[isCancelled = m_isCancelled] { return isCancelled->load(); }}),
                           [address = Invitation::approvalsIn(text)](Session &session) {
                               return setApprovalsRemote(session, address).map([](const ApprovalsState &) {});
                           }));
}

void ApprovalsForm::turnOff()
{
    m_setting->run(project(), turnApprovalsOff);
}

QString ApprovalsForm::lastExchange() const
{
    return m_state->lastExchange == 0 ? QString() : isoTime(m_state->lastExchange);
}

QString ApprovalsForm::trouble() const
{
    ApprovalsState state = *m_state;
    // The window has buttons for these.
    state.unread.clear();
    for (Error &problem : state.problems)
        problem.remedy = Remedy::None;
    return state.diagnosis();
}

QString ApprovalsForm::forHost() const
{
    return "deaddrop approvals set " + shellWord(remote());
}

QString ApprovalsForm::forNewHost() const
{
    return "deaddrop --as gatekeeper join --role gatekeeper --root " + shellWord(forApprover());
}

} // namespace dd
