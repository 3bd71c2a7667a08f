#pragma once

#include "desktop/binding/controller.h"
#include "desktop/binding/live.h"
#include "desktop/overview/chartmodel.h"

namespace dd {

/// The charts of the flow of work in the last so many days. It reads only while it is active.
class FlowReport : public dd::Controller
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int days MEMBER m_days NOTIFY requestChanged)
    /// What the bars of all charts but the last stand for.
    Q_PROPERTY(Grouping grouping MEMBER m_grouping NOTIFY groupingChanged)

    Q_PROPERTY(dd::ChartModel *throughput MEMBER m_throughput CONSTANT)
    Q_PROPERTY(dd::ChartModel *leadTime MEMBER m_leadTime CONSTANT)
    Q_PROPERTY(dd::ChartModel *sentBack MEMBER m_sentBack CONSTANT)
    Q_PROPERTY(dd::ChartModel *approvalWait MEMBER m_approvalWait CONSTANT)
    Q_PROPERTY(dd::ChartModel *decisions MEMBER m_decisions CONSTANT)
    Q_PROPERTY(dd::ChartModel *personWait MEMBER m_personWait CONSTANT)
    /// For each day: what was done, under way and not started.
    Q_PROPERTY(dd::ChartModel *cumulative MEMBER m_cumulative CONSTANT)

public:
    enum Grouping : std::uint8_t { ByDay, ByAgent, ByGoal };
    Q_ENUM(Grouping)

    FlowReport();

Q_SIGNALS:
    void requestChanged();
    void groupingChanged();

protected:
    void follow() override;

private:
    void present();
    void chart(ChartModel *model, Figure FlowFigures::*figure) const;

    int m_days = 14;
    Grouping m_grouping = ByDay;
    Live<FlowMetrics> m_metrics{[this] { present(); }, 150};
    ChartModel *m_throughput = new ChartModel(this, ChartModel::Unit::Issues);
    ChartModel *m_leadTime = new ChartModel(this, ChartModel::Unit::Hours);
    ChartModel *m_sentBack = new ChartModel(this, ChartModel::Unit::Issues);
    ChartModel *m_approvalWait = new ChartModel(this, ChartModel::Unit::Hours);
    ChartModel *m_decisions = new ChartModel(this, ChartModel::Unit::Mean);
    ChartModel *m_personWait = new ChartModel(this, ChartModel::Unit::Hours);
    ChartModel *m_cumulative = new ChartModel(this, ChartModel::Unit::Issues);
};

} // namespace dd
