#pragma once

#include "desktop/binding/controller.h"
#include "desktop/binding/write.h"

#include <atomic>

namespace dd {

/// Puts a project that is only on this machine on a Git server.
class ServerForm : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(dd::Write *putting READ putting CONSTANT)

public:
    Q_INVOKABLE void put(const QString &address);
    /// Gives up on a server that does not answer.
    Q_INVOKABLE void cancel() { *m_isCancelled = true; }

    Write *putting() const { return m_putting; }

private:
    Write *m_putting = new Write(this, {});
    std::shared_ptr<std::atomic<bool>> m_isCancelled = std::make_shared<std::atomic<bool>>(false);
};

} // namespace dd
