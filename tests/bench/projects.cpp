#include "base/files.h"
#include "bench/boards.h"
#include "bench/measure.h"
#include "desktop/driver.h"
#include "support/httpserver.h"

#include <QDir>
#include <QThread>

#include <list>
#include <unistd.h>

namespace dd::testing {

namespace {

constexpr int Projects = 10, EventsInEach = 10'000;

/// Of a process and of all its children that have ended, such as Git.
double cpuSecondsOf(qint64 process)
{
    QFile file(QStringLiteral("/proc/%1/stat").arg(process));
    (void)file.open(QIODevice::ReadOnly);
    const QByteArrayList fields = file.readAll().split(' ');
    double ticks = 0;
    for (const QByteArray &field : fields.mid(13, 4))
        ticks += field.toDouble();
    return ticks / static_cast<double>(sysconf(_SC_CLK_TCK));
}

double peakMegabytesOf(qint64 process)
{
    QFile file(QStringLiteral("/proc/%1/status").arg(process));
    (void)file.open(QIODevice::ReadOnly);
    return QString(file.readAll()).section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024;
}

void measureProjects(const User &person, int rows)
{
    Command command = person.command({"--view", "inbox"});
    command.program += "-desktop";
    const double loading = measure("  loading the program and its libraries", 3, [&] {
        runToTheEnd({.program = command.program, .arguments = {"--version"}});
    });
    std::optional<Driver> window;
    const double showing = measure(
        "  from there to a frame with every project's rows", 5,
        [&] {
            window.emplace(Launch{.home = person.home, .path = person.clone, .view = "inbox"});
            window->timeUntil([] {},
                              [&] {
                                  const QQuickItem *list = window->find("relay list");
                                  return list && list->property("count") == rows;
                              });
        },
        [&] { window.reset(); });
    window.reset();
    std::printf("  launch %.0f ms (target 1500)\n", loading + showing);

    constexpr int IdleSeconds = 120;
    QProcess process;
    process.setProcessEnvironment(command.environment);
    process.start(command.program, command.arguments);
    QThread::sleep(20);
    const double before = cpuSecondsOf(process.processId());
    QThread::sleep(IdleSeconds);
    std::printf("  idle %.2f%% of a core, with its children (target 1); peak %.0f MB (target 400)\n",
                100 * (cpuSecondsOf(process.processId()) - before) / IdleSeconds,
                peakMegabytesOf(process.processId()));
    process.kill();
    process.waitForFinished();
}

} // namespace

void benchProjects()
{
    std::list<World> worlds;
    std::vector<User> people;
    int rows = 0;
    for (int i = 0; i < Projects; ++i) {
        const BenchBoard board = makeWorkedBoard(worlds.emplace_back(), EventsInEach);
        const QString home = worlds.front().path("one home");
        board.gatekeeper.file("An order");
        copyFolder(board.person.home, home);
        rows += people.emplace_back(User{home, board.person.clone, {}})("status")["needsPerson"].toInt();
    }
    std::printf("%d projects of %d events, %d rows\nremotes in folders\n", Projects, EventsInEach, rows);
    measureProjects(people.front(), rows);

    const HttpServer server([](const HttpRequest &request) { return serveGit(QDir::tempPath(), request); });
    const auto served = [&](const QString &folder) {
        return server.url(QDir::temp().relativeFilePath(folder));
    };
    for (auto world = worlds.begin(); const User &person : people) {
        git(person.clone, {"remote", "set-url", "origin", served(world++->remote())});
        person("sync", {{"accept-remote", true}});
    }
    std::printf("remotes over HTTP\n");
    measureProjects(people.front(), rows);

    for (auto world = worlds.begin(); const User &person : people) {
        git({}, {"init", "--quiet", "--bare", world->path("approvals.git")});
        person("approvals set", {{"address", served(world++->path("approvals.git"))}});
    }
    std::printf("each with an approvals remote too\n");
    measureProjects(people.front(), rows);
}

} // namespace dd::testing
