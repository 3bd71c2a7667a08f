#include "bench/measure.h"
#include "desktop/driver.h"
#include "desktop/project/workspace.h"
#include "service/issues/submitting.h"
#include "support/coderepo.h"

#include <QJsonArray>
#include <QQuickWindow>
#include <QTest>

namespace dd::testing {

namespace {

constexpr int Reporters = 8, InboxRuns = 25;
/// Of 10,000 relays. The rest are issues that agents have filed.
constexpr int Questions = 1000, Results = 1500, Reports = 3500, Drafts = 500, Relays = 10'000;

QString noteOn(int number)
{
    return QStringLiteral(
               "## Summary\n\nOrder %1 is **done**, and 42 tests pass.\n\n- Added a guard in `cart.py`\n"
               "- Covered the empty cart\n\n| Case | Before | After |\n|---|---|---|\n| Empty | 500 | 422 "
               "|\n\n"
               "See [the run](https://ci.example.org/runs/%1) for the details of what was tried.")
        .arg(number);
}

/// Forty lines change in each of five files of 400.
CodeRepo::Files filesOf(int version)
{
    CodeRepo::Files files;
    for (int file = 0; file < 5; ++file) {
        QByteArray &text = files[QStringLiteral("src/part%1.py").arg(file)];
        for (int line = 0; line < 400; ++line)
            text +=
                "total = add(total, " + QByteArray::number(line % 10 == 0 ? line + version : line) + ")\n";
    }
    return files;
}

/// A project in which everything was written by the product's own operations, and nothing was decided.
struct Backlog {
    Backlog()
    {
        code.commit("Start", filesOf(0));
        ada("repo add", {{"address", code.path()}, {"since", "all"}});
        std::vector<User> agents;
        agents.reserve(Reporters);
        for (int i = 0; i < Reporters; ++i)
            agents.push_back(world.enrol(ada, "agent-" + QString::number(i)));
        fileOrders();
        for (int i = 0; i < Reporters; ++i)
            work(agents[static_cast<std::size_t>(i)], i);
        const auto gatekeeper = ada.as("gk").session();
        for (int i = 0; i < Drafts; ++i)
            must(invoke(*gatekeeper, "issue new",
                        {{"title", "Draft " + QString::number(i)}, {"body", noteOn(i)}}));
        ada.sync();
        ada("repo fetch");
    }

    void fileOrders()
    {
        const auto owner = ada.session();
        for (int i = 0; i < Questions + Results + Reports; ++i)
            refs << must(invoke(*owner, "issue new",
                                {{"title", "Order " + QString::number(i)},
                                 {"body", "Customers have asked for this, and support does it by hand."},
                                 {"criterion", QJsonArray{"It works on staging", "Tests cover it",
                                                          "It is documented"}}}))["ref"]
                        .toString();
        must(invoke(*owner, "sync"));
    }

    void work(const User &agent, int share)
    {
        const auto session = agent.session();
        must(invoke(*session, "sync"));
        for (int i = share; i < Relays - Drafts; i += Reporters) {
            const QString ref = refs.value(i);
            if (i < Results) {
                code.commit(ref + " Guard the cart", filesOf(i + 1));
                must(invoke(*session, "issue claim", {{"ref", ref}}));
                must(invoke(
                    *session, "finish",
                    {{"ref", ref}, {"result", "done"}, {"met", QJsonArray{1, 2, 3}}, {"note", noteOn(i)}}));
            } else if (i < Results + Questions) {
                must(invoke(*session, "ask",
                            {{"ref", ref},
                             {"text", "Which limit, " + ref + "?"},
                             {"choice", QJsonArray{"Ten", "None"}}}));
            } else if (i < refs.size()) {
                must(invoke(*session, "report", {{"ref", ref}, {"text", noteOn(i)}}));
            } else {
                must(invoke(*session, "issue new",
                            {{"title", "Found " + QString::number(i)}, {"body", noteOn(i)}}));
            }
        }
        must(invoke(*session, "sync"));
    }

    World world;
    User ada = world.found();
    CodeRepo code{world.path("code.git")};
    QStringList refs;
};

class InboxTimer
{
public:
    explicit InboxTimer(Driver &window) : m_window(window) {}

    void showOnly(const QString &kind) const
    {
        m_window.click("filter Kind");
        m_window.click("option " + kind);
        m_window.settle();
    }

    /// From an action to a frame with another page.
    void measureTurning(const QString &what, const std::function<void()> &action,
                        const std::function<void()> &prepare = {}) const
    {
        std::vector<double> times;
        for (int run = 0; run < InboxRuns; ++run) {
            if (prepare)
                prepare();
            const QString before = title();
            times.push_back(
                m_window.timeUntil(action, [&] { return title() != before && !title().isEmpty(); }));
        }
        summarise(what, times);
    }

    /// Only for as long as the pane ignores clicks, as the quickest person would.
    void awaitButton(const QString &name) const
    {
        m_window.until(
            [&] {
                if (const QQuickItem *more = m_window.find("read on"))
                    m_window.tap(more);
                return m_window.find(name) && m_window.find(name)->isEnabled();
            },
            name);
    }

private:
    QString title() const
    {
        const QQuickItem *label = m_window.find("page title");
        return label ? label->property("text").toString() : QString();
    }

    Driver &m_window;
};

void measureLongThread(const Backlog &backlog, Driver &window)
{
    constexpr int Comments = 5000;
    const auto owner = backlog.ada.session();
    const QString &ref = backlog.refs.first();
    Intents comments;
    for (int i = 0; i < Comments; ++i)
        comments.emplace_back(AddComment{ref.toStdString(), noteOn(i).toStdString()});
    must(submit(*owner, std::move(comments)));
    window.sync();
    window.click("nav list");
    std::vector<double> times;
    for (int run = 0; run < InboxRuns; ++run) {
        window.click("row Order 1");
        window.awaitGone("earlier comments");
        window.settle();
        times.push_back(window.timeUntil([&] { window.tap(window.find("row Order 0")); },
                                         [&] { return window.find("earlier comments") != nullptr; }));
    }
    summarise("opening an issue with 5,000 comments", times);
}

} // namespace

void benchInbox()
{
    const Backlog backlog;
    std::printf("%d relays wait\n", backlog.ada("status")["pending"].toInt());
    Driver window({.home = backlog.ada.home, .path = backlog.ada.clone, .view = "overview"});
    window.sync();
    summarise("opening the inbox, to its first page",
              {window.timeUntil([&] { window.press(Qt::Key_1); },
                                [&] { return window.find("page title") != nullptr; })});
    const InboxTimer timer(window);
    const auto next = [&] { window.press(Qt::Key_J); };
    const auto rest = [&] { window.settle(); };
    const auto decide = [&](const QString &what, const QString &button) {
        timer.measureTurning(
            what, [&] { window.tap(window.find(button)); }, [&] { timer.awaitButton(button); });
    };
    timer.measureTurning("choosing a question", next, rest);
    decide("answering one, to the next page", "choice 1");
    timer.showOnly("Orders");
    timer.measureTurning("choosing a draft", next, rest);
    decide("approving one, to the next page", "Approve");
    timer.showOnly("Reports");
    timer.measureTurning("choosing a report", next, rest);
    decide("approving one, to the next page", "Approve");
    timer.measureTurning(
        "rejecting one, to the next page", [&] { window.tap(window.find("confirm")); },
        [&] {
            timer.awaitButton("Reject");
            window.click("Reject");
            timer.awaitButton("confirm");
        });
    timer.showOnly("Results");
    timer.measureTurning("choosing a result", next, rest);
    std::vector<double> times;
    for (int run = 0; run < InboxRuns; ++run) {
        window.settle();
        times.push_back(window.timeUntil(next, [&] {
            const QQuickItem *size = window.find("size of change");
            return size && size->property("text").toString().contains("5 files");
        }));
    }
    summarise("choosing a result, to its diff", times);
    decide("accepting one, to the next page", "Accept");
    times.clear();
    for (int run = 0; run < InboxRuns; ++run) {
        timer.awaitButton("Accept");
        bool isWritten = false;
        const QObject listener;
        QObject::connect(&window.shell().workspace(), &Workspace::notice, &listener,
                         [&] { isWritten = true; });
        times.push_back(
            window.timeUntil([&] { window.tap(window.find("Accept")); }, [&] { return isWritten; }));
    }
    summarise("accepting one, until it is on disk", times);
    measureLongThread(backlog, window);
}

} // namespace dd::testing
