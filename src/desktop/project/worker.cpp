#include "desktop/project/worker.h"

namespace dd {

Worker::Worker()
{
    m_context->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_context, &QObject::deleteLater);
    m_thread.start();
}

Worker::~Worker()
{
    cancel();
    // Queued behind the jobs, so that a write that was asked for is still saved.
    QMetaObject::invokeMethod(m_context, [this] { m_thread.quit(); });
    m_thread.wait();
}

Job Worker::job()
{
    return {[this, before = m_cancellations.load()] { return m_cancellations != before; },
            [this](const QString &step) { Q_EMIT progressed(step); }};
}

void Worker::cancel()
{
    ++m_cancellations;
}

} // namespace dd
