#include "base/files.h"
#include "base/text.h"
#include "bench/boards.h"
#include "bench/measure.h"
#include "support/daemon.h"
#include "support/prose.h"

#include <QDir>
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

/// What a throwaway sandbox does first.
void measureFirstOrder(World &world, const BenchBoard &board, const Floor &floor, std::size_t runs)
{
    const User sandbox{world.path("sandbox"), board.agent.clone, {}};
    const auto start = [&] {
        runToTheEnd(sandbox.command({"join", "--ticket", board.ticket}));
        runToTheEnd(sandbox.command({"next"}));
    };
    const auto forget = [&] { QDir(sandbox.home).removeRecursively(); };
    printRatio("time to the floor's",
               measure("joining with a ticket, and next", runs, start, forget) / floor.time, 0.6);
    forget();
}

void measureReads(const User &user, const QString &whose, const QString &ref, std::size_t runs)
{
    for (const QStringList &words : {QStringList{"issue", "list"}, {"issue", "show", ref}}) {
        const Command command = user.command(words + QStringList{"--json"});
        measure(QStringLiteral("%1 issue %2, new process").arg(whose, words[1]), runs,
                [&] { runToTheEnd(command); });
        std::printf("  peak %.0f MB\n", peakMegabytes(command));
    }
}

/// What a server has to keep of the commits since `tip`.
qint64 packedBytesSince(const World &world, const QByteArray &tip)
{
    const Command pack{.program = "git",
                       .arguments = {"pack-objects", "--revs", "--thin", "--stdout"},
                       .folder = world.remote(),
                       .input = world.tip() + "\n^" + tip + '\n'};
    return must(runCommand(pack)).output.size();
}

qint64 bytesOfFiles(const World &world)
{
    qint64 bytes = 0;
    for (const QByteArray &size :
         git(world.remote(), {"ls-tree", "-r", "--format=%(objectsize)", world.tip()}).split('\n'))
        bytes += size.toLongLong();
    return bytes;
}

void measureTaskBytes(const World &world, const BenchBoard &board)
{
    constexpr int Tasks = 20;
    const auto person = board.person.session();
    const auto agent = board.agent.session();
    const QByteArray tip = world.tip();
    const qint64 before = bytesOfFiles(world);
    for (int i = 0; i < Tasks; ++i) {
        const QString ref = must(invoke(*person, "issue new", {{"title", "Order"}}))["ref"].toString();
        must(invoke(*person, "sync", {}));
        must(invoke(*agent, "issue claim", {{"ref", ref}}));
        must(invoke(*agent, "finish", {{"ref", ref}, {"result", "done"}, {"note", "Noted."}}));
        must(invoke(*person, "sync", {}));
        const QJsonValue relay = rowWith(must(invoke(*person, "relay list", {{"limit", 5}})), "issue", ref);
        must(invoke(*person, "relay accept", {{"id", QJsonArray{relay["id"]}}}));
    }
    std::printf("for each finished task, the branch's files grow by %lld bytes, and its pack by %lld\n",
                (bytesOfFiles(world) - before) / Tasks, packedBytesSince(world, tip) / Tasks);
}

/// In a session that is open, as the window and an MCP server hold one; and from a new process.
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

    const double ours = measure("publishing a comment, open session", Runs, sync, comment);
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
    Prose prose(2);
    const auto time = [&](const char *tool, QJsonObject arguments) {
        measure(qPrintable("MCP " + who + u' ' + tool), 200, [&] {
            if (arguments.contains("ref"))
                arguments["ref"] = refs[++next % refs.size()];
            if (arguments.contains("query"))
                arguments["query"] = QString::fromStdString(prose.words(2, 6));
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
    time("recall", {{"query", ""}});
    time("brief", {{"ref", ""}});
    time("comment", {{"ref", ""}, {"text", "A short report."}});
    server.closeWriteChannel();
    server.waitForFinished();
}

} // namespace

void benchSize(World &world, const BenchBoard &board, int events)
{
    const std::size_t runs = events > 100'000 ? 3 : 9;
    {
        World epiq;
        const BenchBoard plain = withoutRecords(epiq, board);
        measureFirstUse(epiq, plain, "events alone",
                        measureFloor("the events", {plain.files + "events"}, runs), runs);
    }
    const Floor floor =
        measureFloor("events and records", {board.files + "events", board.files + "deaddrop"}, runs);
    measureFirstUse(world, board, "worked", floor, runs);
    measureFirstOrder(world, board, floor, runs);
    benchWindow(board);
    const QStringList refs = column(board.gatekeeper("issue list", {{"limit", 200}}), "ref");
    measureReads(board.agent, "an agent's", refs.first(), runs);
    measureReads(board.gatekeeper, "the gatekeeper's", refs.first(), runs);
    measureReceiving(board, refs.first());
    measureTaskBytes(world, board);
    measureSyncs(world, board.agent, "a folder", refs.first());
    measureMcp(board.agent, "agent", refs);
    measureMcp(board.gatekeeper, "gatekeeper", refs);

    git(world.remote(), {"config", "daemon.receivepack", "true"});
    const auto daemon = gitDaemon(world.path(""));
    git(board.agent.clone, {"remote", "set-url", "origin", "git://" + daemon->address() + "/remote.git"});
    const User host = board.agent.as({});
    host("sync", {{"accept-remote", true}});
    measureSyncs(world, board.agent, "git daemon", refs.first());
}

} // namespace dd::testing
