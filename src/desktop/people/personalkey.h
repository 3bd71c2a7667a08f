#pragma once

#include "desktop/binding/controller.h"
#include "desktop/binding/write.h"

namespace dd {

/// Backs up, locks and restores the person's own key. An empty passphrase means none.
class PersonalKey : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(dd::Write *backingUp READ backingUp CONSTANT)
    Q_PROPERTY(dd::Write *locking READ locking CONSTANT)
    Q_PROPERTY(dd::Write *restoring READ restoring CONSTANT)

public:
    using Controller::Controller;

    Q_INVOKABLE void backUp(const QString &file, const QString &passphrase);
    Q_INVOKABLE void lock(const QString &passphrase);
    Q_INVOKABLE void restore(const QString &file, const QString &passphrase);

    Write *backingUp() const { return m_backingUp; }
    Write *locking() const { return m_locking; }
    Write *restoring() const { return m_restoring; }

private:
    Write *m_backingUp = new Write(this, {});
    Write *m_locking = new Write(this, {});
    Write *m_restoring = new Write(this, {});
};

} // namespace dd
