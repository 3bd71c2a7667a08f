#pragma once

#include "base/job.h"

#include <QObject>
#include <QPointer>
#include <QThread>

#include <atomic>
#include <memory>

namespace dd {

/// A thread that runs jobs in sequence. Made and used on the UI thread.
class Worker : public QObject
{
    Q_OBJECT

public:
    Worker();
    /// Cancels, then waits.
    ~Worker() override;

    /// Runs `work` on the thread, then `done` with its result on the UI thread unless `receiver` is gone.
    template <class Work, class Done>
    void post(QObject *receiver, Work work, Done done)
    {
        ++m_pending;
        QMetaObject::invokeMethod(
            m_context, [this, guard = QPointer(receiver), work = std::move(work), done = std::move(done)] {
                QMetaObject::invokeMethod(this, [this, guard, done, result = work()] {
                    --m_pending;
                    if (guard)
                        done(result);
                });
            });
    }

    /// Lives on the thread, and deletes its children there.
    QObject *context() const { return m_context; }
    bool isBusy() const { return m_pending > 0; }
    /// Cancelled by the next `cancel`. Its progress arrives as the signal.
    Job job();
    void cancel();

Q_SIGNALS:
    void progressed(const QString &step);

private:
    QThread m_thread;
    QObject *m_context = new QObject;
    int m_pending = 0;
    std::atomic<int> m_cancellations = 0;
};

} // namespace dd
