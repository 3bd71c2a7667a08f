#include "bench/measure.h"
#include "support/httpserver.h"
#include "support/world.h"

#include <QJsonArray>
#include <QRandomGenerator>
#include <QThread>

#include <future>

namespace dd::testing {

namespace {

constexpr int Agents = 16;
constexpr int Rounds = 4;

/// Runs `round` for every agent at once, several times over.
void contend(const QString &what, const std::function<void(int agent)> &round)
{
    std::vector<std::future<double>> slowest;
    double worst = 0;
    const double total = millisecondsOf([&] {
        for (int agent = 0; agent < Agents; ++agent) {
            slowest.push_back(std::async(std::launch::async, [&, agent] {
                double longest = 0;
                for (int i = 0; i < Rounds; ++i)
                    longest = std::max(longest, millisecondsOf([&] { round(agent); }));
                return longest;
            }));
        }
        for (auto &time : slowest)
            worst = std::max(worst, time.get());
    });
    std::printf("%-32s %6.1f syncs a second, the slowest %.1f s\n", qPrintable(what),
                Agents * Rounds / total * 1000, worst / 1000);
    std::fflush(stdout);
}

void contendOver(bool http)
{
    World world;
    const HttpServer server([&](const HttpRequest &request) { return serveGit(world.path(""), request); });
    const QString url = http ? server.url("remote.git") : world.remote();
    world.serveAt(url);
    const User ada = world.found();
    const QString ref = ada.file("Task");
    ada.sync();
    std::vector<User> agents;
    for (int i = 0; i < Agents; ++i) {
        agents.push_back(world.machine("agent-" + QString::number(i)));
        agents.back().sync();
        git({}, {"clone", "--quiet", "--branch", "__epiq_state__", url,
                 world.path("plain" + QString::number(i))});
    }
    const QString way = http ? " over HTTP" : " over a folder";
    contend("Deaddrop" + way, [&](int i) {
        const User &agent = agents[static_cast<std::size_t>(i)];
        runToTheEnd(agent.command({"issue", "comment", ref, "Noted."}));
        runToTheEnd(agent.command({"sync"}));
    });
    if (world.machine().comments(ref).size() != qsizetype(Agents) * Rounds)
        throw std::runtime_error("a comment was lost or doubled");
    // After a lost race it waits at random for up to 50 ms, and twice as long after each further one, up
    // to 3.2 s.
    contend("plain git" + way, [&](int i) {
        const QString clone = world.path("plain" + QString::number(i));
        for (int attempt = 0;; ++attempt) {
            git(clone, {"fetch", "--quiet"});
            git(clone, {"reset", "--quiet", "--hard", "@{upstream}"});
            writeFile(clone + "/log" + QString::number(i), "Noted.\n", true);
            git(clone, {"add", "."});
            git(clone, {"commit", "--quiet", "--message", "Noted"});
            if (must(runCommand({.program = "git", .arguments = {"push", "--quiet"}, .folder = clone})).ok())
                return;
            QThread::msleep(QRandomGenerator::global()->bounded(50U << std::min(attempt, 6)));
        }
    });
}

} // namespace

void benchContention()
{
    contendOver(false);
    contendOver(true);
}

void benchShapes()
{
    for (const char *shape : {"one fork", "orphans", "one deep tree"}) {
        for (const int count : {100'000, 1'000'000}) {
            World world;
            const User ada = world.found();
            const QByteArray edge = edgeOf(ada);
            const QByteArray top = ada.show(ada.file("Task"))["id"].toString().toUtf8();
            ada.sync();
            QByteArray lines;
            for (int i = 0; i < count; ++i) {
                const QByteArray id = 'n' + QByteArray::number(i);
                const QByteArray last = 'n' + QByteArray::number(i - 1);
                const bool deep = shape == std::string_view("one deep tree") && i > 0;
                const QByteArray parent = deep                                   ? last
                                          : shape == std::string_view("orphans") ? 'x' + id
                                                                                 : edge;
                lines += R"({"add.field":{"id":")" + id + R"(","name":"n","parent":")" + (deep ? last : top) +
                         R"(","rank":"8"},"v":1,"id":[")" + id + R"(",")" + parent + "\"]}\n";
            }
            const Pusher pusher = world.pusher();
            pusher.append("events/hostile.jsonl", lines);
            pusher.push();
            ada.sync();
            measure(QStringLiteral("issue list, %1 of %2 events").arg(shape).arg(count), 3,
                    [&] { runToTheEnd(ada.command({"issue", "list"})); });
        }
    }
}

} // namespace dd::testing
