#include "base/text.h"
#include "bench/boards.h"
#include "bench/measure.h"
#include "board/queries.h"
#include "desktop/driver.h"
#include "desktop/project/workspace.h"
#include "log/eventwriter.h"
#include "store/batch.h"

#include <QQuickWindow>
#include <QTest>
#include <QTimer>

#include <ctime>

namespace dd::testing {

namespace {

constexpr int WindowRuns = 9;

void measureToRest(Driver &window, const QString &what, const std::function<void(int)> &action)
{
    std::vector<double> times;
    for (int i = 0; i < WindowRuns; ++i) {
        window.settle();
        times.push_back(window.timeUntil(
            [&] {
                action(i);
                QCoreApplication::processEvents();
            },
            [&] { return !window.shell().workspace().isBusy(); }));
    }
    summarise(what, times);
}

void measureLaunch(const BenchBoard &board)
{
    Command command = board.person.command({});
    command.program += "-desktop";
    command.arguments = {"--version"};
    measure("loading the window's program and libraries", 3, [&] { runToTheEnd(command); });
    const QString journal = board.person.storeFolder() + "/journal";
    board.person.sync();
    runToTheEnd(board.person.command({"status"}));
    std::optional<Driver> window;
    measure(
        "from there to a board with cards", 3,
        [&] {
            window.emplace(Launch{.home = board.person.home, .path = board.person.clone, .view = "board"});
            window->timeUntil([] {}, [&] { return window->find("card *") != nullptr; });
        },
        [&] { window.reset(); });
    const auto written = [&] { return QFileInfo(journal).size(); };
    measure(
        "from there to a first write on disk", 3,
        [&] {
            const qint64 before = written();
            window.emplace(Launch{.home = board.person.home, .path = board.person.clone, .view = "board"});
            QQuickItem *card = nullptr;
            window->timeUntil([] {}, [&] { return (card = window->find("lane Todo > card *")) != nullptr; });
            QTest::mouseClick(window->window(), Qt::LeftButton, {},
                              card->mapToScene(card->boundingRect().center()).toPoint());
            window->timeUntil([&] { QTest::keyClick(window->window(), Qt::Key_Right, Qt::AltModifier); },
                              [&] { return written() > before; });
        },
        [&] { window.reset(); });
    window.reset();
    command.arguments = {"-C",    board.person.clone, "--view",
                         "board", "--screenshot",     board.person.home + "/board.png"};
    std::printf("  peak %.0f MB\n", peakMegabytes(command));
}

void measureIdling(const Driver &window)
{
    constexpr int Milliseconds = 4000;
    QTest::qWait(1000);
    int frames = 0;
    QEventLoop loop;
    QObject::connect(window.window(), &QQuickWindow::afterRendering, &loop, [&] { ++frames; });
    QTimer::singleShot(Milliseconds, &loop, &QEventLoop::quit);
    const std::clock_t before = std::clock();
    loop.exec();
    std::printf("idle window: %d frames, %.2f%% of a core\n", frames,
                static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC * 1e5 / Milliseconds);
}

/// Puts first in Todo an issue of that lane which the gatekeeper has, or one that it lacks. Returns its card.
QString cardToMove(Driver &window, const BenchBoard &board, bool isApproved)
{
    const auto session = board.person.session();
    const Projection &projection = session->projection();
    const Board &shared = projection.shared().board();
    const Nodes issues = issuesIn(shared, *must(findLane(shared, "Todo")));
    const auto chosen = std::ranges::find_if(issues, [&](const Node *issue) {
        return (projection.cleared().board().node(issue->id) != nullptr) == isApproved;
    });
    if (chosen == issues.end())
        throw std::runtime_error("Todo has no such issue");
    if (chosen != issues.begin())
        board.person("issue move",
                     {{"ref", qs((*chosen)->id)}, {"lane", "Todo"}, {"before", qs(issues.front()->id)}});
    const QString card = "lane Todo > card " + qs((*chosen)->title);
    window.timeUntil([] {}, [&] { return window.find(card) != nullptr; });
    return card;
}

/// To and fro between two lanes.
void measureMoves(Driver &window, const BenchBoard &board, bool isApproved)
{
    const QString card = cardToMove(window, board, isApproved);
    window.click(card);
    window.await("issue title");
    window.settle();
    const auto written = [&] { return board.person("status")["events"].toInt(); };
    const int before = written();
    const auto move = [&](bool away) {
        return window.timeUntil([&] { window.press(away ? Qt::Key_Right : Qt::Key_Left, Qt::AltModifier); },
                                [&] { return (window.find(card) == nullptr) == away; });
    };
    std::vector<double> fromRest;
    std::vector<double> soonAfter;
    for (int i = 0; i < WindowRuns; ++i) {
        // The counts follow the write after a lag, and again after its sync.
        for (int round = 0; round < 3; ++round) {
            QTest::qWait(200);
            window.settle();
        }
        fromRest.push_back(move(true));
        QTest::qWait(100);
        soonAfter.push_back(move(false));
    }
    summarise(isApproved ? "a card moved to the next lane, to the screen"
                         : "a card that nobody has approved, moved",
              fromRest);
    summarise("the same, a tenth of a second after another", soonAfter);
    if (written() < before + 2 * WindowRuns)
        throw std::runtime_error("the card did not move");
}

/// From the merge's write to the journal, which is the last step of a fetch.
void measureArrivals(const Driver &window, const BenchBoard &board, bool forked)
{
    const auto session = board.person.session();
    const Node &lane = *lanesOf(session->projection().shared().board(),
                                *boardsOf(session->projection().shared().board()).front())
                            .front();
    const std::string laneId(lane.id);
    std::vector<double> times;
    for (int run = 0; run < WindowRuns; ++run) {
        must(session->refresh());
        const Order &order = session->projection().shared().order();
        const Event &parent = *order.sequence()[order.sequence().size() * 99 / 100];
        EventWriter events(session->ids(), forked ? parent.id : order.edge());
        const std::string title = (forked ? "Forked " : "Tail ") + std::to_string(run);
        const std::string id = session->ids().fresh();
        events.add(Action::AddIssue,
                   JsonWriter()
                       .text("id", id)
                       .text("name", "New")
                       .text("parent", laneId)
                       .text("rank", std::string(22, '0') + std::to_string((forked ? 20 : 40) - run)));
        for (int i = 0; i < 9; ++i)
            events.add(Action::EditTitle, JsonWriter().text("id", id).text("name", title));
        Batch batch;
        for (std::string &line : events.take())
            batch.add(eventLogPath("peer", "peer"), std::move(line));
        window.settle();
        Journal &journal = session->store().journal();
        must(journal.append(must(journal.lock()), Origin::Local, batch.chunks()));
        times.push_back(window.timeUntil(
            [] {}, [&] { return window.find("card " + QString::fromStdString(title)) != nullptr; }));
    }
    summarise(forked ? "ten events from a peer, forked 1% back, to the screen"
                     : "ten events from a peer, at the tail, to the screen",
              times);
}

} // namespace

void benchWindow(const BenchBoard &board)
{
    measureLaunch(board);
    Driver window({.home = board.person.home, .path = board.person.clone, .view = "board"});
    summarise("from there until every view can be read",
              {window.timeUntil([] {}, [&] { return !window.shell().workspace().isBusy(); })});
    window.sync();
    measureIdling(window);
    measureMoves(window, board, true);
    measureMoves(window, board, false);
    measureArrivals(window, board, false);
    measureArrivals(window, board, true);
    window.click("filter");
    measureToRest(window, "a filter keystroke",
                  [&](int i) { window.type(QString("refund slow").mid(i, 1)); });
    window.press(Qt::Key_Escape);

    window.click("nav timeline");
    const auto session = board.person.session();
    const std::vector<std::int64_t> &times = session->projection().shared().times(session->now());
    auto *desk = window.await("time bar")->property("navigation").value<QObject *>();
    // A step passes one in a hundred of the events.
    const auto seek = [&](double fraction) {
        desk->setProperty(
            "at", isoTime(times[static_cast<std::size_t>(fraction * static_cast<double>(times.size()))]));
    };
    seek(0.8);
    window.click("see board");
    measureToRest(window, "a scrub step forward", [&](int i) { seek(0.81 + i * 0.01); });
    measureToRest(window, "a scrub step back", [&](int i) { seek(0.88 - i * 0.01); });
}

} // namespace dd::testing
