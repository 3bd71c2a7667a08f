#pragma once

#include "desktop/binding/controller.h"
#include "desktop/binding/live.h"
#include "desktop/binding/write.h"
#include "service/gate/policy.h"

namespace dd {

/// The gate's policy, which everyone may read and an owner may change.
class GatePolicy : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool mayChange READ mayChange NOTIFY changed)
    /// How many auditors must pass a relay.
    Q_PROPERTY(int passes READ passes NOTIFY changed)
    Q_PROPERTY(bool approvesStatus READ approvesStatus NOTIFY changed)
    Q_PROPERTY(bool holdsUnsigned READ holdsUnsigned NOTIFY changed)

public:
    /// Does nothing unless `count` is a number.
    Q_INVOKABLE void requirePasses(const QString &count);
    Q_INVOKABLE void toggleApprovesStatus();
    Q_INVOKABLE void toggleHoldsUnsigned() { set({.holdsUnsigned = !holdsUnsigned()}); }

    bool mayChange() const { return m_shown->mayChange; }
    int passes() const { return m_shown->policy.requiredPasses; }
    bool approvesStatus() const { return m_shown->policy.autoApproveStatus; }
    bool holdsUnsigned() const { return m_shown->policy.holdsUnsigned; }
    Write *setting() const { return m_setting; }

Q_SIGNALS:
    void changed();

protected:
    void follow() override;

private:
    struct Shown {
        Policy policy;
        bool mayChange = false;

        bool operator==(const Shown &) const = default;
    };

    void set(const SetPolicy &request);

    Write *m_setting = new Write(this, {.announcesErrors = true});
    Live<Shown> m_shown{[this] { Q_EMIT changed(); }};
};

} // namespace dd
