#pragma once

#include "desktop/binding/controller.h"
#include "desktop/binding/live.h"
#include "desktop/binding/write.h"
#include "service/approvals/exchange.h"
#include "service/people/enrolment.h"

#include <atomic>

namespace dd {

/// Chooses this machine's approvals remote, and says how others get the same.
class ApprovalsForm : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    /// Empty while it is off.
    Q_PROPERTY(QString remote READ remote NOTIFY changed)
    /// In ISO 8601, or empty for never.
    Q_PROPERTY(QString lastExchange READ lastExchange NOTIFY changed)
    Q_PROPERTY(QString trouble READ trouble NOTIFY changed)
    /// The invitation for an approver, and the command for a gatekeeper's host that has joined, or has not.
    Q_PROPERTY(QString forApprover READ forApprover NOTIFY changed)
    Q_PROPERTY(QString forHost READ forHost NOTIFY changed)
    Q_PROPERTY(QString forNewHost READ forNewHost NOTIFY changed)
    Q_PROPERTY(dd::Write *setting READ setting CONSTANT)

public:
    /// `text` is an address, a folder or an invitation.
    Q_INVOKABLE void set(const QString &text);
    Q_INVOKABLE void turnOff();
    /// Gives up on a server that does not answer.
    Q_INVOKABLE void cancel() { *m_isCancelled = true; }

    QString remote() const { return m_state->remote; }
    QString lastExchange() const;
    QString trouble() const;
    QString forApprover() const { return m_invitation->text(); }
    QString forHost() const;
    QString forNewHost() const;
    Write *setting() const { return m_setting; }

Q_SIGNALS:
    void changed();

protected:
    void follow() override;

private:
    Live<ApprovalsState> m_state{[this] { Q_EMIT changed(); }};
    Live<Invitation> m_invitation{[this] { Q_EMIT changed(); }};
    Write *m_setting = new Write(this, {});
    std::shared_ptr<std::atomic<bool>> m_isCancelled = std::make_shared<std::atomic<bool>>(false);
};

} // namespace dd
