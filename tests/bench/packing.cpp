#include "bench/measure.h"
#include "support/daemon.h"
#include "support/prose.h"
#include "support/world.h"

#include <QDirIterator>

#include <cstdio>

namespace dd::testing {

namespace {

double bytesIn(const QString &folder)
{
    qint64 bytes = 0;
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        bytes += files.nextFileInfo().size();
    return static_cast<double>(bytes);
}

/// A folder's size beside what it would be if Git had just packed the repository in it.
double timesPacked(const World &world, const QString &folder, const QString &repository)
{
    const QString copy = world.path("copy");
    QDir(copy).removeRecursively();
    copyFolder(folder, copy);
    git({}, {"--git-dir", copy + repository, "gc", "--quiet", "--prune=now"});
    return bytesIn(folder) / bytesIn(copy);
}

} // namespace

void benchPacking()
{
    constexpr int Syncs = 3000, Looks = 30;
    World world;
    const User person = world.found();
    const QString ref = person.file("Task");
    const std::array agents{world.enrol(person, "one").session(), world.enrol(person, "two").session()};
    const auto daemon = gitDaemon(world.path(""));
    world.serveAt("git://" + daemon->address() + "/remote.git");
    const auto reader = world.machine("reader").session();
    Prose prose(1);
    std::vector<double> times;
    double remote = 0;
    double store = 0;
    for (int i = 1; i <= Syncs; ++i) {
        Session &agent = *agents.at(prose.below(agents.size()));
        must(invoke(agent, "issue comment",
                    {{"ref", ref}, {"text", QString::fromStdString(prose.words(8, 80))}}));
        times.push_back(millisecondsOf([&] { must(invoke(agent, "sync", {})); }));
        if (i % 10 == 0)
            must(invoke(*reader, "sync", {}));
        if (i % (Syncs / Looks) == 0) {
            remote = std::max(remote, timesPacked(world, world.remote(), {}));
            store = std::max(store, timesPacked(world, reader->store().folder(), "/cache/repo.git"));
        }
    }
    std::printf("after %d syncs, the remote has %.1f MB and a reader's store %.1f MB; the slowest sync took "
                "%.0f ms\n",
                Syncs, bytesIn(world.remote()) / 1e6, bytesIn(reader->store().folder()) / 1e6,
                std::ranges::max(times));
    summarise("a sync to a folder", times);
    printRatio("the remote to its packed size, at most", remote, 3);
    printRatio("the store to its packed size, at most", store, 3);
}

} // namespace dd::testing
