#include "base/files.h"
#include "base/text.h"
#include "bench/boards.h"
#include "bench/measure.h"
#include "support/daemon.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QProcess>

namespace dd::testing {

namespace {

struct Floor {
    double time = 0, memory = 0;
};

Floor measureFloor(const QString &what, const QStringList &folders, std::size_t runs)
{
    const QString script = R"(const fs = require("fs"), all = [];
        for (const folder of process.argv.slice(1))
            for (const name of fs.readdirSync(folder)) if (name.endsWith(".jsonl"))
                for (const line of fs.readFileSync(folder + "/" + name, "utf8").split("\n"))
                    if (line) all.push(JSON.parse(line));)";
    const Command node{.program = "node", .arguments = QStringList{"-e", script} + folders};
    const Floor floor{measure("the floor: Node.js only parsing " + what, runs, [&] { runToTheEnd(node); }),
                      peakMegabytes(node)};
    std::printf("  peak %.0f MB\n", floor.memory);
    return floor;
}

void measureFirstUse(World &world, const BenchBoard &board, const QString &kind, const Floor &floor,
                     std::size_t runs)
{
    const User newcomer{world.path("newcomer"), board.agent.clone, "reader"};
    const Command list = newcomer.command({"issue", "list", "--json"});
    const auto forget = [&] { QDir(newcomer.home).removeRecursively(); };
    printRatio("time to the floor's",
               measure(
                   "first use, with no store, " + kind, runs, [&] { runToTheEnd(list); }, forget) /
                   floor.time,
               0.6);
    forget();
    const double peak = peakMegabytes(list);
    printRatio(QStringLiteral("peak %1 MB, to the floor's").arg(qRound(peak)), peak / floor.memory, 0.6);
    forget();
}

void measureCommands(const User &user, const QString &kind, const Floor &floor, std::size_t runs)
{
    const QString ref = user("issue list")[0]["ref"].toString();
    for (const QStringList &words :
         {QStringList{"issue", "list"}, {"issue", "show", ref}, {"issue", "comment", ref, "Noted."}}) {
        const Command command = user.command(words + QStringList{"--json"});
        const double time = measure(QStringLiteral("issue %1, new process, %2").arg(words[1], kind), runs,
                                    [&] { runToTheEnd(command); });
        printRatio(QStringLiteral("peak %1 MB; time to the floor's").arg(qRound(peakMegabytes(command))),
                   time / floor.time, 0.25);
    }
}

qint64 bytesIn(const QString &folder)
{
    qint64 bytes = 0;
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        bytes += files.nextFileInfo().size();
    return bytes;
}

/// In a session that is open, as the window and an MCP server hold one; and from a new process.
/// The board's other open issues are agents' own, which `next` must look at and pass over.
void fileOrders(const BenchBoard &board)
{
    QJsonArray orders;
    for (int i = 0; i < 50; ++i)
        orders << QJsonObject{{"title", "Order"},
                              {"criterion", QJsonArray{"It builds", "It is tested"}},
                              {"priority", i % 3 == 0 ? "high" : "normal"}};
    board.person("plan new", {{"orders", orders}});
    board.person.sync();
    board.agent.sync();
}

/// Each is timed in turn with a sync that publishes a comment, so that a busy moment falls on all three.
void measureOrders(const User &agent, const QString &ref)
{
    const auto session = agent.session();
    std::vector<double> publishing, taking, finishing;
    for (int run = 0; run < 15; ++run) {
        must(invoke(*session, "issue comment", {{"ref", ref}, {"text", "Noted."}}));
        publishing.push_back(millisecondsOf([&] { runToTheEnd(agent.command({"sync"})); }));
        QString order;
        taking.push_back(millisecondsOf([&] {
            const QJsonValue next = parseJsonObject(viewOf(agent.cli({"next", "--json"}).output));
            order = next["order"]["ref"].toString();
        }));
        finishing.push_back(millisecondsOf([&] {
            runToTheEnd(
                agent.command({"finish", order, "done", "--met", "1", "--met", "2", "--note", "Noted."}));
        }));
    }
    const double comment = summarise("publishing a comment, between orders", publishing);
    printRatio("to publishing a comment", summarise("next, new process", taking) / comment, 1.3);
    printRatio("to publishing a comment", summarise("finish, new process", finishing) / comment, 1.3);
}

void measureSyncs(World &world, const User &agent, const QString &way, const QString &ref)
{
    constexpr std::size_t Runs = 9;
    const auto session = agent.session();
    const auto sync = [&] { must(invoke(*session, "sync", {})); };
    const auto syncAnew = [&] { runToTheEnd(agent.command({"sync"})); };
    const auto comment = [&] { must(invoke(*session, "issue comment", {{"ref", ref}, {"text", "Noted."}})); };
    const double asking =
        measure("git ls-remote, " + way, Runs, [&] { git(agent.clone, {"ls-remote", "origin"}); });
    printRatio("to ls-remote", measure("idle sync, open session", Runs, sync) / asking, 1.5);
    printRatio("to ls-remote", measure("idle sync, new process", Runs, syncAnew) / asking, 1.5);

    const qint64 before = bytesIn(world.remote());
    const QByteArray tip = world.tip();
    const double ours = measure("publishing a comment, open session", Runs, sync, comment);
    const Command pack{.program = "git",
                       .arguments = {"pack-objects", "--revs", "--thin", "--stdout"},
                       .folder = world.remote(),
                       .input = world.tip() + "\n^" + tip + '\n'};
    std::printf("  the remote grows by %lld bytes for each, and by %lld once packed\n",
                (bytesIn(world.remote()) - before) / qint64(Runs + 1),
                qint64(must(runCommand(pack)).output.size()) / qint64(Runs + 1));
    const double anew = measure("publishing a comment, new process", Runs, syncAnew, comment);
    const QString plainClone = world.path("plain " + way);
    git({}, {"clone", "--quiet", "--branch", "__epiq_state__", session->store().settings().remote.url,
             plainClone});
    const double plain = measure("git fetch, commit and push", Runs, [&] {
        git(plainClone, {"fetch", "--quiet"});
        writeFile(plainClone + "/.epiq/note.txt", "Noted.\n", true);
        git(plainClone, {"add", ".epiq/note.txt"});
        git(plainClone, {"commit", "--quiet", "--message", "Noted"});
        git(plainClone, {"push", "--quiet"});
    });
    printRatio("open session to git", ours / plain, 1.5);
    printRatio("new process to git", anew / plain, 1.5);
}

void measureReceiving(const BenchBoard &board, const QString &ref)
{
    const auto person = board.person.session();
    measure(
        "a sync that brings ten events, new process", 9, [&] { runToTheEnd(board.agent.command({"sync"})); },
        [&] {
            for (int i = 0; i < 10; ++i)
                must(invoke(*person, "issue comment", {{"ref", ref}, {"text", "Noted."}}));
            must(invoke(*person, "sync", {}));
        });
}

void measureMcp(const User &user, const QString &who, const QStringList &refs)
{
    const Command command = user.command({"mcp"});
    QProcess server;
    server.setProcessEnvironment(command.environment);
    server.start(command.program, command.arguments);
    qsizetype next = 0;
    const auto time = [&](const char *tool, QJsonObject arguments) {
        measure(qPrintable("MCP " + who + u' ' + tool), 200, [&] {
            if (arguments.contains("ref"))
                arguments["ref"] = refs[++next % refs.size()];
            server.write(
                compactJson(QJsonObject{{"jsonrpc", "2.0"},
                                        {"id", 1},
                                        {"method", "tools/call"},
                                        {"params", QJsonObject{{"name", tool}, {"arguments", arguments}}}}) +
                '\n');
            while (!server.canReadLine() && server.waitForReadyRead()) {
            }
            if (const QByteArray reply = server.readLine(); !reply.contains("\"isError\":false"))
                throw std::runtime_error(reply.toStdString());
        });
    };
    time("get_issue", {{"ref", ""}});
    time(who == "agent" ? "ready" : "list_issues", {});
    time("recall", {{"query", "slow refund worker"}});
    time("brief", {{"ref", ""}});
    time("comment", {{"ref", ""}, {"text", "A short report."}});
    server.closeWriteChannel();
    server.waitForFinished();
}

} // namespace

void benchSize(int events)
{
    const std::size_t runs = events > 100'000 ? 3 : 9;
    Floor floor;
    {
        World world;
        const BenchBoard board = makeBenchBoard(world, events, false);
        floor = measureFloor("the events", {board.eventsFolder}, runs);
        measureFirstUse(world, board, "unsigned", floor, runs);
        measureCommands(board.agent, "unsigned", floor, runs);
    }
    World world;
    const BenchBoard board = makeBenchBoard(world, events, true);
    const QStringList refs = column(board.gatekeeper("issue list"), "ref");
    measureFirstUse(world, board, "sealed", floor, runs);
    measureFloor("events and records", {board.eventsFolder, board.eventsFolder + "/../deaddrop"},
                 runs > 3 ? 3 : 1);
    benchWindow(board);
    measureCommands(board.agent, "sealed", floor, runs);
    measureCommands(board.gatekeeper, "sealed, gatekeeper", floor, runs);
    measureReceiving(board, refs.first());
    measureSyncs(world, board.agent, "a folder", refs.first());
    fileOrders(board);
    measureOrders(board.agent, refs.first());
    measureMcp(board.agent, "agent", refs);
    measureMcp(board.gatekeeper, "gatekeeper", refs);

    git(world.remote(), {"config", "daemon.receivepack", "true"});
    const auto daemon = gitDaemon(world.path(""));
    git(board.agent.clone, {"remote", "set-url", "origin", "git://" + daemon->address() + "/remote.git"});
    const User host = board.agent.as({});
    host("sync", {{"accept-remote", true}});
    measureSyncs(world, board.agent, "git daemon", refs.first());
    measureOrders(board.agent, refs.first());
}

} // namespace dd::testing
