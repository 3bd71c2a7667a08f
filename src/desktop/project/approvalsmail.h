#pragma once

#include "service/approvals/couriertimer.h"
#include "service/approvals/exchange.h"

#include <QObject>

namespace dd {

class Project;

/// Does for an open project what the gatekeeper's server does on its host: it exchanges with the approvals
/// remote on a timer, and has the session sort what comes and goes.
class ApprovalsMail : public QObject
{
    Q_OBJECT

public:
    /// `job` lets Git repeat the person's earlier answers.
    ApprovalsMail(Project &project, const QString &storeFolder, const Checkout &checkout, Job job);

    CourierTimer &courier() { return m_courier; }
    /// For when the session may have something new to send. With `atOnce`, an exchange follows.
    void sort(bool atOnce = false);

Q_SIGNALS:
    /// Its ApprovalsState has, other than by the time of the last exchange.
    void changed();

private:
    Project &m_project;
    Job m_job;
    ApprovalsState m_state;
    CourierTimer m_courier;
};

} // namespace dd
