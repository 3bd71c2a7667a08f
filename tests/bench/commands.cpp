#include "base/files.h"
#include "bench/boards.h"
#include "bench/measure.h"

#include <QJsonDocument>

#include <cstdio>

namespace dd::testing {

namespace {

/// One task's worth of commands, each from a new process, with the time that each took.
class CommandRound
{
public:
    explicit CommandRound(const BenchBoard &board) : m_board(board), m_gatekeeper(board.gatekeeper.session())
    {
    }

    void run()
    {
        const User &person = m_board.person;
        const User &agent = m_board.agent;
        const QString own =
            time("a person's issue new", person, {"issue", "new", "Look at it"})["ref"].toString();
        time("a person's issue comment", person, {"issue", "comment", own, "Noted."});
        time("a person's issue close", person, {"issue", "close", own});
        const QString drafted = must(invoke(
            *m_gatekeeper, "issue new", {{"title", "Order"}, {"criterion", QJsonArray{"It builds"}}}))["ref"]
                                    .toString();
        time("relay approve, of a draft", person, {"relay", "approve", idOf(listRelays(), drafted)});

        const QString order = time("next", agent, {"next"})["order"]["ref"].toString();
        time("issue show", agent, {"issue", "show", order});
        time("issue comment", agent, {"issue", "comment", order, "Noted."});
        const QString found = time("issue new", agent, {"issue", "new", "Found"})["ref"].toString();
        const QString unwanted = time("issue new", agent, {"issue", "new", "Unwanted"})["ref"].toString();
        time("issue link", agent, {"issue", "link", found, "discovered-from", order});
        time("issue close", agent, {"issue", "close", found});
        time("issue reopen", agent, {"issue", "reopen", found});
        time("finish", agent, {"finish", order, "done", "--met", "1", "--note", "Noted."});
        time("an agent's status", agent, {"status"});
        startServer();

        time("a person's sync", person, {"sync"});
        time("a person's status", person, {"status"});
        const QJsonValue relays = listRelays();
        time("relay approve", person, {"relay", "approve", idOf(relays, found)});
        time("relay reject", person, {"relay", "reject", idOf(relays, unwanted)});
        time("relay accept", person, {"relay", "accept", idOf(relays, order)});
    }

    /// In the order of their first use.
    std::vector<std::pair<QString, std::vector<double>>> times;
    qsizetype relaysListed = 0;

private:
    QJsonValue time(const QString &what, const User &user, const QStringList &words,
                    const QByteArray &input = {})
    {
        Outcome outcome;
        const double taken =
            millisecondsOf([&] { outcome = user.cli(QStringList{"--json"} + words, input); });
        if (!outcome.ok())
            throw std::runtime_error((what + ": " + outcome.output + outcome.errors).toStdString());
        const auto row = std::ranges::find(times, what, [](const auto &entry) { return entry.first; });
        (row == times.end() ? times.emplace_back(what, std::vector<double>()) : *row).second.push_back(taken);
        const QJsonDocument reply = QJsonDocument::fromJson(outcome.output);
        return reply.isArray() ? QJsonValue(reply.array()) : reply.object();
    }

    QJsonValue listRelays()
    {
        QJsonValue relays = time("relay list", m_board.person, {"relay", "list"});
        relaysListed = relays.toArray().size();
        return relays;
    }

    static QString idOf(const QJsonValue &relays, const QString &ref)
    {
        return rowWith(relays, "issue", ref)["id"].toString();
    }

    void startServer()
    {
        time("an agent's MCP server, to its tools and its end", m_board.agent, {"mcp"},
             R"({"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-06-18"}})"
             "\n"
             R"({"jsonrpc":"2.0","id":2,"method":"tools/list"})"
             "\n");
    }

    const BenchBoard &m_board;
    std::unique_ptr<Session> m_gatekeeper;
};

} // namespace

void benchCommands(std::span<const BenchBoard> boards)
{
    // Enough for every board's index to fall behind and be saved again.
    constexpr int Rounds = 41;
    std::deque<CommandRound> rounds(boards.begin(), boards.end());
    for (int i = 0; i < Rounds; ++i) {
        for (CommandRound &round : rounds)
            round.run();
    }
    std::printf(
        "from a new process, syncing with a folder: median ms, slowest, and to the first (target 2 x)\n");
    for (std::size_t row = 0; row < rounds.front().times.size(); ++row) {
        std::printf("%-48s", qPrintable(rounds.front().times[row].first));
        for (double first = 0; CommandRound & round : rounds) {
            std::vector<double> &times = round.times[row].second;
            std::ranges::sort(times);
            const double median = times[times.size() / 2];
            first = first > 0 ? first : median;
            std::printf(" | %7.1f %6.0f %5.2f x", median, times.back(), median / first);
        }
        std::printf("\n");
    }
    for (const CommandRound &round : rounds)
        std::printf("relays listed: %lld\n", round.relaysListed);
    std::fflush(stdout);
}

} // namespace dd::testing
