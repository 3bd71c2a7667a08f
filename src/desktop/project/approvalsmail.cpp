#include "desktop/project/approvalsmail.h"

#include "desktop/project/project.h"

namespace dd {

ApprovalsMail::ApprovalsMail(Project &project, const QString &storeFolder, const Checkout &checkout, Job job)
    : m_project(project), m_job(std::move(job)),
      m_courier(storeFolder, checkout, m_job, [this] { QMetaObject::invokeMethod(this, [this] { sort(); }); })
{
    // Drafts wait for a sync before they are sent.
    connect(project.sync(), &BackgroundSync::succeeded, this, [this] {
        if (!m_state.remote.isEmpty())
            sort();
    });
    connect(project.sync(), &BackgroundSync::attended, this,
            [this] { m_courier.hurry(m_project.attend({})); });
}

void ApprovalsMail::sort(bool atOnce)
{
    m_project.ask<ApprovalsState>(this, sortApprovalsMail,
                                  [this, atOnce](const Result<ApprovalsState> &sorted) {
                                      ApprovalsState state = sorted.value_or(m_state);
                                      state.lastExchange = 0;
                                      if (atOnce)
                                          m_courier.hurry(m_job);
                                      if (std::exchange(m_state, state) != state)
                                          Q_EMIT changed();
                                  });
}

} // namespace dd
