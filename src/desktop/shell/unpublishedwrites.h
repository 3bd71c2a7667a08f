#pragma once

#include "desktop/binding/controller.h"
#include "desktop/binding/live.h"
#include "desktop/binding/write.h"
#include "service/sync/unpublished.h"

namespace dd {

struct UnpublishedValue : UnpublishedWrite {
    Q_GADGET
    QML_VALUE_TYPE(unpublishedWrite)
    Q_PROPERTY(QString id MEMBER id CONSTANT)
    Q_PROPERTY(QString what MEMBER what CONSTANT)
    Q_PROPERTY(QString text MEMBER text CONSTANT)
    Q_PROPERTY(QString issue MEMBER issue CONSTANT)
    Q_PROPERTY(QString signer MEMBER signer CONSTANT)
    Q_PROPERTY(bool isOwn MEMBER isOwn CONSTANT)
    Q_PROPERTY(bool looksSecret MEMBER looksSecret CONSTANT)
};

/// The writes that have not left this machine, for the person to discard or reword.
class UnpublishedWrites : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    /// Those that may hold a secret, and then the latest; a hundred at most.
    Q_PROPERTY(QList<dd::UnpublishedValue> writes READ writes NOTIFY changed)
    Q_PROPERTY(dd::Write *changing READ changing CONSTANT)

public:
    Q_INVOKABLE void discard(const QString &id);
    Q_INVOKABLE void reword(const QString &id, const QString &text);

    QList<UnpublishedValue> writes() const;
    Write *changing() const { return m_changing; }

Q_SIGNALS:
    void changed();

protected:
    void follow() override;

private:
    Write *m_changing = new Write(this, {});
    Live<std::vector<UnpublishedWrite>> m_writes{[this] { Q_EMIT changed(); }};
};

} // namespace dd
