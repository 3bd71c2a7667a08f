// Prints the figures of docs/performance.md. Usage: bench [EVENTS]

#include "base/files.h"
#include "bench/boards.h"
#include "bench/measure.h"
#include "desktop/driver.h"
#include "desktop/project.h"
#include "trust/scanner.h"

#include <QApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QProcess>
#include <QQmlExtensionPlugin>
#include <QQuickWindow>
#include <QTest>

#include <cstdio>

Q_IMPORT_QML_PLUGIN(DeaddropPlugin)

namespace dd::testing {
namespace {

void measureOpening(World &world, const BenchBoard &plain, const BenchBoard &sealed)
{
    const QString floor = R"(const fs = require("fs"), all = [];
        for (const name of fs.readdirSync(".")) if (name.endsWith(".jsonl"))
            for (const line of fs.readFileSync(name, "utf8").split("\n")) if (line) all.push(JSON.parse(line));)";
    const QStringList list{"issue", "list", "--json"};
    measure("Node.js only parsing the events", 9, [&] {
        runToTheEnd({.program = "node", .arguments = {"-e", floor}, .folder = plain.eventsFolder});
    });
    int homes = 0;
    measure("issue list, first use, unsigned", 5, [&] {
        runToTheEnd(User{world.path("new" + QString::number(++homes)), plain.agent.clone}.command(list));
    });
    const double bare =
        measure("issue list, new process, unsigned", 21, [&] { runToTheEnd(plain.agent.command(list)); });
    const double verified =
        measure("issue list, new process, sealed", 21, [&] { runToTheEnd(sealed.agent.command(list)); });
    measure("issue list, new process, sealed, gatekeeper", 21,
            [&] { runToTheEnd(sealed.gatekeeper.command(list)); });
    std::printf("%-52s %+.0f%%\n", "verifying adds", (verified / bare - 1) * 100);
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

void measureClicks(const BenchBoard &board, const QStringList &refs)
{
    constexpr qsizetype Clicks = 15;
    const auto agent = board.agent.session();
    for (const QString &ref : refs.last(Clicks))
        must(invoke(*agent, "report", {{"ref", ref}, {"text", "Done."}}));
    board.agent.sync();
    Driver window({.home = board.person.home, .path = board.person.clone, .view = "inbox"});
    window.sync();
    std::vector<double> times;
    for (qsizetype i = 0; i < Clicks; ++i) {
        window.until(
            [&] {
                return window.find("approve") && window.find("approve")->isEnabled() &&
                       !window.shell().project().isBusy();
            },
            "a relay");
        const QQuickItem *list = window.await("relay list");
        const QVariant before = list->property("count");
        const QQuickItem *button = window.find("approve");
        times.push_back(millisecondsOf([&] {
            QTest::mouseClick(window.window(), Qt::LeftButton, {},
                              button->mapToScene(button->boundingRect().center()).toPoint());
            while (list->property("count") == before)
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            window.window()->grabWindow();
        }));
    }
    summarise("click on Approve to a frame without the relay", times);
}

void measureScanner()
{
    const QString sample = samplePath("beads-issues.jsonl");
    if (sample.isEmpty()) {
        std::puts("The Beads sample is not beside the project, so the scanner was not measured.");
        return;
    }
    int records = 0;
    std::map<std::string, int> marked;
    for (const QByteArray &line : readSmallFile(sample, 1 << 30).trimmed().split('\n')) {
        const QJsonObject issue = parseJsonObject(line.toStdString());
        QStringList texts = column(issue["comments"], "text");
        for (const char *key :
             {"title", "description", "design", "notes", "acceptance_criteria", "close_reason"})
            texts << issue[key].toString();
        std::map<std::string, int> kinds;
        for (const Finding &finding : scanText(texts.join(u'\n')))
            kinds[finding.name()] = kinds[finding.isAlarm() ? "any alarm" : "link"] = 1;
        for (const auto &[kind, one] : kinds)
            marked[kind] += one;
        ++records;
    }
    for (const auto &[kind, count] : marked)
        std::printf("scanner on the Beads sample: %-12s %3d of %d records\n", kind.c_str(), count, records);
}

} // namespace
} // namespace dd::testing

int main(int argc, char **argv)
{
    using namespace dd::testing;
    isolateEnvironment();
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QUICK_BACKEND", "software");
    const QApplication application(argc, argv);
    const int events = QApplication::arguments().value(1, "100000").toInt();
    if (QApplication::arguments().value(1) == "code") {
        benchCode();
        return 0;
    }
    measureScanner();
    World plainWorld;
    World sealedWorld;
    const BenchBoard plain = makeBenchBoard(plainWorld, events, false);
    const BenchBoard sealed = makeBenchBoard(sealedWorld, events, true);
    const QStringList refs = column(sealed.gatekeeper("issue list"), "ref");
    measureOpening(plainWorld, plain, sealed);
    measureClicks(sealed, refs);
    measureMcp(sealed.agent, "agent", refs);
    measureMcp(sealed.gatekeeper, "gatekeeper", refs);
}
