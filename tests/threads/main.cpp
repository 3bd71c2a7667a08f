// What the window's workers do, all at once on one store, for the thread sanitizer to watch.
#include "base/text.h"
#include "support/coderepo.h"
#include "support/world.h"

#include <QCoreApplication>
#include <QJsonArray>

#include <future>

int main(int argc, char **argv)
try {
    using namespace dd::testing;
    isolateEnvironment();
    const QCoreApplication application(argc, argv);
    World world;
    const User ada = world.found();
    const User agent = world.enrol(ada, "builder");
    CodeRepo code(world.path("code.git"));
    code.grow(50);
    ada("repo add", {{"address", code.path()}});
    // Enough lines and records that parsing and verifying are split between threads.
    constexpr int Issues = 2100;
    constexpr int Comments = 8;
    const auto writer = agent.session();
    for (int i = 0; i < Issues; ++i)
        must(invoke(*writer, "issue new", {{"title", "Task " + QString::number(i)}}));
    const QString ref = agent.file("Last");
    agent.sync();
    ada.sync();

    const auto repeat = [&](const char *operation, const QJsonObject &arguments) {
        return std::async(std::launch::async, [&ada, operation, arguments] {
            const auto session = ada.session();
            for (int i = 0; i < Comments; ++i)
                must(invoke(*session, operation, arguments));
        });
    };
    std::array workers{repeat("issue comment", {{"ref", ref}, {"text", "More"}}), repeat("sync", {}),
                       repeat("repo fetch", {}), repeat("graph", {}), repeat("recall", {{"query", "task"}})};
    for (auto &worker : workers)
        worker.get();
    ada.sync();
    return world.machine().comments(ref).size() == Comments ? 0 : 1;
} catch (const std::exception &error) {
    std::puts(error.what());
    return 1;
}
