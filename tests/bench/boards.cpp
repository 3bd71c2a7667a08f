#include "bench/boards.h"

#include "support/workedlog.h"

#include <QDir>

namespace dd::testing {

BenchBoard makeWorkedBoard(World &world, int events)
{
    // The last day's mandates still run, and so does the ticket.
    constexpr std::int64_t Span = 350 * DayMs;
    const std::int64_t start = Clock::system().now() - Span - DayMs / 24;
    const WorkTeam team(world, {[start] { return start; }, fillRandom});
    const QString files = forgeWork(
        world, team, 1, [&](int, int written) { return written >= events; },
        [&](int written) { return start + 1000 + Span * written / events; });
    return {team.person, team.agents.front(), team.gatekeeper, files, team.ticket};
}

BenchBoard withoutRecords(World &world, const BenchBoard &worked)
{
    const User reader = world.machine("reader");
    QDir().mkpath(reader.clone + "/.epiq");
    copyFolder(worked.files + "events", reader.clone + "/.epiq/events");
    git(reader.clone, {"add", "--all", "--force"});
    git(reader.clone, {"commit", "--quiet", "--message", "Events"});
    git(reader.clone, {"push", "--quiet", "origin", "HEAD:refs/heads/__epiq_state__"});
    const User fresh = world.machine("reader");
    return {fresh, fresh, fresh, reader.clone + "/.epiq/"};
}

} // namespace dd::testing
