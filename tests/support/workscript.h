#pragma once

#include "support/prose.h"
#include "support/world.h"

#include <array>

/// What a team does in a project, plan after plan. The benchmark's board is written from this script
/// directly, and a test plays it through the real operations to check that both give the same lines.
namespace dd::testing {

inline constexpr std::array WorkTags{"bug", "feature", "docs", "perf"};
inline constexpr std::size_t EnrolledAgents = 8;

/// An issue that an agent files while it works, and what a person makes of it.
struct Discovery {
    enum Fate : std::uint8_t { NeverDecided, Rejected, Approved, ApprovedAndClosed };

    std::string title, body;
    Fate fate = NeverDecided;
};

struct ScriptedTask {
    std::string title, body, priority;
    std::vector<std::string> criteria;
    std::size_t tag = 0;
    /// 0 for none.
    int estimate = 0;
    /// One of the enrolled agents. With none, a new sandbox joins with the ticket.
    std::optional<std::size_t> agent;
    /// A person's comment before the work begins, or nothing.
    std::string advice;
    std::string comment, report, note;
    std::optional<Discovery> discovery;
    bool isAudited = false, isAccepted = false;
};

/// Each task waits for the one before it.
struct ScriptedPlan {
    std::vector<ScriptedTask> tasks;
    /// Under a mandate the results make one relay, which the first task speaks for.
    bool runs = false;
};

ScriptedPlan nextPlan(Prose &prose);

/// A project that is ready for the script: enrolled, tagged, and with a ticket.
struct WorkTeam {
    /// `clock` dates the founding.
    WorkTeam(World &world, const Clock &clock);

    /// The agents and the auditor share one machine.
    User person, gatekeeper, auditor;
    std::vector<User> agents;
    QString ticket;
};

} // namespace dd::testing
