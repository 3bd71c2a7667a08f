#include "desktop/shell/serverform.h"

#include "service/project/hosting.h"

namespace dd {

void ServerForm::put(const QString &address)
{
    m_isCancelled = std::make_shared<std::atomic<bool>>(false);
    const Job attended = project()->attend({[isCancelled = m_isCancelled] { return isCancelled->load(); }});
    m_putting->run(project(),
                   withJob(attended, [address](AsOwner owner) { return putOnServer(owner, address); }),
                   [this](const QString &remote) {
                       Q_EMIT project()->notice(tr("The project is now on %1.").arg(remote));
                   });
}

} // namespace dd
