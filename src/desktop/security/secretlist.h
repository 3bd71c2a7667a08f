#pragma once

#include "desktop/binding/controller.h"
#include "desktop/binding/live.h"
#include "desktop/binding/write.h"

namespace dd {

/// The names of the secrets that are registered on this machine, for an owner or an approver to change.
class SecretList : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QList<QString> names READ names NOTIFY changed)
    Q_PROPERTY(dd::Write *adding READ adding CONSTANT)

public:
    Q_INVOKABLE void add(const QString &name, const QString &secret);
    Q_INVOKABLE void remove(const QString &name);

    QList<QString> names() const { return *m_names; }
    Write *adding() const { return m_adding; }

Q_SIGNALS:
    void changed();

protected:
    void follow() override;

private:
    Write *m_adding = new Write(this, {});
    Write *m_removing = new Write(this, {.announcesErrors = true});
    Live<QStringList> m_names{[this] { Q_EMIT changed(); }};
};

} // namespace dd
