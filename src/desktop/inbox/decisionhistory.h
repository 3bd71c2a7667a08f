#pragma once

#include "desktop/binding/controller.h"
#include "desktop/binding/listmodel.h"
#include "desktop/binding/live.h"
#include "desktop/binding/write.h"
#include "service/gate/history.h"

namespace dd {

/// People's decisions, each as a sentence, with their ids as keys.
class DecisionModel : public dd::ListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use DecisionHistory.decisions")

public:
    enum Role : std::uint16_t {
        /// As `relay history` names it.
        KindRole = FirstRole,
        SentenceRole,
        /// Whether it let something through, as opposed to refusing or taking back.
        IsAssentRole,
        TimeRole,
        IssueRole,
        TitleRole,
        TextRole,
        ReasonRole,
        OverrideReasonRole,
        CanWithdrawRole,
        CanLiftRole
    };
    Q_ENUM(Role)

    using ListModel::ListModel;

    void show(const std::vector<Decision> &decisions) { setItems(decisions, &Decision::id); }

protected:
    QVariant valueOf(int row, int role) const override;
};

/// The inbox's history, which reads more as the person scrolls, and the taking back of what is in it.
class DecisionHistory : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(dd::DecisionModel *decisions READ decisions CONSTANT)
    Q_PROPERTY(bool loaded READ isLoaded NOTIFY changed)
    Q_PROPERTY(dd::Write *reversing READ reversing CONSTANT)

public:
    Q_INVOKABLE void readMore();
    Q_INVOKABLE void withdraw(const QString &decision, const QString &reason);
    /// Undoes a quarantine, a rejection or a withdrawal.
    Q_INVOKABLE void lift(const QString &decision);

    Write *reversing() const { return m_reversing; }
    DecisionModel *decisions() const { return m_decisions; }
    bool isLoaded() const { return m_history.isLoaded(); }

Q_SIGNALS:
    void changed();

protected:
    void follow() override;

private:
    static constexpr std::size_t Batch = 100;

    void present();

    std::size_t m_limit = Batch;
    DecisionModel *m_decisions = new DecisionModel(this);
    Write *m_reversing = new Write(this, {});
    Live<std::vector<Decision>> m_history{[this] { present(); }};
};

} // namespace dd
