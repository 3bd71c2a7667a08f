#include "bench/measure.h"
#include "support/world.h"

#include <QDir>
#include <QJsonArray>

namespace dd::testing {

namespace {

constexpr int Tasks = 500;

/// A project whose tasks were each done by a sandbox of its own, or all by one.
struct Fleet {
    explicit Fleet(bool isThrowaway) : ticket(ada("ticket new", {{"name", "fleet"}})["ticket"].toString())
    {
        const auto owner = ada.session();
        for (int task = 0; task < Tasks; ++task) {
            const QJsonValue ref =
                must(invoke(*owner, "issue new", {{"title", "Task " + QString::number(task)}}))["ref"];
            must(invoke(*owner, "sync"));
            if (isThrowaway)
                QDir(sandbox.home).removeRecursively();
            const auto session = sandbox.session();
            must(invoke(*session, "join", {{"ticket", ticket}}));
            must(invoke(*session, "next"));
            must(invoke(*session, "finish",
                        {{"ref", ref}, {"result", "done"}, {"note", "It is on its branch."}}));
            must(invoke(*owner, "sync"));
            must(invoke(*owner, "relay accept", {{"id", must(invoke(*owner, "relay list"))[0]["id"]}}));
        }
        open = ada.file("Open");
        ada.sync();
        sandbox.sync();
    }

    World world;
    User ada = world.found();
    User sandbox = world.machine("fleet");
    QString ticket, open;
};

} // namespace

void benchTickets()
{
    Fleet one(false);
    Fleet many(true);
    const auto compare = [&](const QString &what, const std::function<void(Fleet &)> &work) {
        const double alone = measure(what + ", one key", 15, [&] { work(one); });
        printRatio(what + ", 500 keys to one", measure(what + ", 500 keys", 15, [&] { work(many); }) / alone,
                   1.2);
    };
    for (const QString command : {"agents", "status"})
        compare("a person's " + command, [&](Fleet &fleet) { runToTheEnd(fleet.ada.command({command})); });
    compare("an agent's comment and sync", [](Fleet &fleet) {
        runToTheEnd(fleet.sandbox.command({"issue", "comment", fleet.open, "Noted."}));
        runToTheEnd(fleet.sandbox.command({"sync"}));
    });
    compare("a new sandbox's join", [](Fleet &fleet) {
        const User fresh{fleet.world.path("fresh"), fleet.sandbox.clone, "fleet"};
        QDir(fresh.home).removeRecursively();
        runToTheEnd(fresh.command({"join", "--ticket", fleet.ticket}));
    });
}

} // namespace dd::testing
