// What the window's workers do, all at once on one store, for the thread sanitizer to watch.
// Usage: thread-tests [EVENTS]. From 70,000 events up, every pass that can be split between threads is.
#include "base/text.h"
#include "service/project/excerpts.h"
#include "support/coderepo.h"
#include "support/workedlog.h"

#include <QCoreApplication>
#include <QJsonArray>

#include <future>

int main(int argc, char **argv)
try {
    using namespace dd::testing;
    isolateEnvironment();
    const QCoreApplication application(argc, argv);
    World world;
    const int events = QCoreApplication::arguments().value(1, "2500").toInt();
    const WorkTeam team(world, dd::Clock::system());
    forgeWork(
        world, team, 1, [&](int, int written) { return written >= events; },
        [](int) { return dd::Clock::system().now(); });
    const User &ada = team.person;
    const User &agent = team.agents.front();
    CodeRepo code(world.path("code.git"));
    code.grow(50);
    ada("repo add", {{"address", code.path()}});
    constexpr int Comments = 8;
    const QString ref = agent.file("Last");
    agent.sync();
    ada.sync();

    dd::saveIndex(*ada.session());

    const auto repeat = [&](const char *operation, const QJsonObject &arguments) {
        return std::async(std::launch::async, [&ada, operation, arguments] {
            dd::SessionOptions options = ada.options();
            options.startsFromExcerpt = true;
            const auto session = must(dd::Session::open(options));
            for (int i = 0; i < Comments; ++i)
                must(invoke(*session, operation, arguments));
        });
    };
    std::array workers{repeat("issue comment", {{"ref", ref}, {"text", "More"}}),
                       repeat("sync", {}),
                       repeat("repo fetch", {}),
                       repeat("graph", {}),
                       repeat("relay list", {}),
                       repeat("recall", {{"query", "order"}})};
    for (auto &worker : workers)
        worker.get();
    ada.sync();
    return world.machine().comments(ref).size() == Comments ? 0 : 1;
} catch (const std::exception &error) {
    std::puts(error.what());
    return 1;
}
