#include "desktop/overview/flowreport.h"

#include "base/text.h"
#include "desktop/text/format.h"

namespace dd {

FlowReport::FlowReport()
{
    connect(this, &FlowReport::requestChanged, this, &FlowReport::refollow);
    connect(this, &FlowReport::groupingChanged, this, &FlowReport::present);
}

void FlowReport::follow()
{
    if (!isActive())
        return m_metrics.pause();
    m_metrics.follow(project(), [days = m_days](Session &session) { return flowMetrics(session, {days}); });
}

void FlowReport::present()
{
    if (!m_metrics.isLoaded())
        return;
    chart(m_throughput, &FlowFigures::throughput);
    chart(m_leadTime, &FlowFigures::leadTime);
    chart(m_sentBack, &FlowFigures::sentBack);
    chart(m_approvalWait, &FlowFigures::approvalWait);
    chart(m_decisions, &FlowFigures::decisions);
    chart(m_personWait, &FlowFigures::personWait);

    std::vector<ChartModel::Bar> stages;
    stages.reserve(m_metrics->days.size());
    for (const FlowDay &day : m_metrics->days)
        stages.push_back({Format::day(day.name), {day.done, day.underway, day.todo}});
    m_cumulative->show(stages, false, std::nullopt);
}

void FlowReport::chart(ChartModel *model, Figure FlowFigures::*figure) const
{
    constexpr std::size_t MostNamedBars = 12;
    std::vector<ChartModel::Bar> bars;
    if (m_grouping == ByDay) {
        for (const FlowDay &day : m_metrics->days)
            bars.push_back({Format::day(day.name), {day.*figure}});
    } else {
        for (const FlowFigures &row : m_grouping == ByAgent ? m_metrics->agents : m_metrics->goals) {
            if (bars.size() < MostNamedBars)
                bars.push_back({Format::shortened(row.name, 24), {row.*figure}});
        }
    }
    model->show(bars, m_grouping != ByDay, m_metrics->total.*figure);
}

} // namespace dd
