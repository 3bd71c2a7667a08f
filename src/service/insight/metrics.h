#pragma once

#include "service/session/session.h"

namespace dd {

/// Figures on the flow of work. docs/window.md defines each.

/// A count of issues, a median in hours, or a mean.
struct Figure {
    double value = 0;
    /// Some of the issues that it comes from, as refs separated by commas.
    QString refs;

    bool operator==(const Figure &) const = default;
};

struct FlowFigures {
    /// A day as an ISO date, an agent or a goal.
    QString name;
    Figure throughput, leadTime, sentBack, approvalWait;
    /// Of the issues that were finished: the mean of their decisions, and the median of their whole waits for
    /// a person.
    Figure decisions, personWait;

    bool operator==(const FlowFigures &) const = default;
};

/// With how many issues were in each stage when the day ended.
struct FlowDay : FlowFigures {
    Figure todo, underway, done;

    bool operator==(const FlowDay &) const = default;
};

struct FlowMetrics {
    std::vector<FlowDay> days;
    std::vector<FlowFigures> agents, goals;
    FlowFigures total;

    bool operator==(const FlowMetrics &) const = default;
};

struct ShowMetrics {
    /// The last so many local days, up to a year.
    std::int64_t days = 14;
    /// Only the issues that match.
    QString query;

    bool operator==(const ShowMetrics &) const = default;
};

Result<FlowMetrics> flowMetrics(Session &session, const ShowMetrics &request);

} // namespace dd
