#include "board/queries.h"
#include "core/team.h"
#include "log/rank.h"

#include <random>

namespace dd::testing {

namespace {

class BoardOrder : public Team
{
protected:
    void syncAll() const
    {
        for (const User &user : {agent, ada, agent})
            user.sync();
    }

    /// As Epiq does it when a lane's end is reached: all children, spread evenly, and unsigned.
    void pushRebalance(bool isReversed = false)
    {
        syncAll();
        const auto session = ada.session();
        const Board &board = session->projection().shared().board();
        const Node &lane = *must(defaultLane(board));
        Nodes issues = issuesIn(board, lane);
        if (isReversed)
            std::ranges::reverse(issues);
        JsonWriter ranks;
        for (std::uint32_t i = 0; i < issues.size(); ++i)
            ranks.text(issues[i]->id, spreadRank(i + 1, static_cast<std::uint32_t>(issues.size())));
        const Pusher pusher = world.pusher();
        pusher.append(
            "events/epiq.jsonl",
            eventLine("rebalance.children",
                      toByteArray(JsonWriter().text("parent", lane.id).raw("ranks", ranks.str()).str()),
                      edgeOf(ada)));
        pusher.push();
        syncAll();
    }

    static void moveBefore(const User &user, const QString &ref, const QString &other)
    {
        user("issue move", {{"ref", ref}, {"lane", "Todo"}, {"before", other}});
    }

    qsizetype countOnBranch(const char *folder, const char *text)
    {
        return std::ranges::count_if(world.pusher().lines(folder),
                                     [&](const QByteArray &line) { return line.contains(text); });
    }
};

TEST_F(BoardOrder, aRebalanceIsNoRelayAndEvenOneThatShufflesLeavesTheGatekeepersOrder)
{
    for (const char *title : {"A", "B", "C"})
        ada.file(title);
    pushRebalance(true);
    EXPECT_EQ(ada("relay list"), QJsonArray());
    ada.file("D");
    EXPECT_EQ(gk.titles(), (QStringList{"A", "B", "C", "D"}));
}

TEST_F(BoardOrder, aPersonsOwnRebalanceDoesNotPassOnAnAgentsUnapprovedMove)
{
    const QString a = ada.file("A");
    const QString b = ada.file("B");
    const QString x = ada.file("X");
    const QString y = ada.file("Y");
    const QString c = ada.file("C");
    syncAll();
    moveBefore(agent, b, a);
    syncAll();
    const auto session = ada.session();
    for (int i = 0; i < 140; ++i)
        must(invoke(*session, "issue move", {{"ref", i % 2 == 0 ? x : y}, {"lane", "Todo"}, {"before", c}}));
    ada.sync();
    EXPECT_GT(countOnBranch("events", "rebalance.children"), 0);
    EXPECT_EQ(ada.titles(), (QStringList{"B", "A", "X", "Y", "C"}));
    EXPECT_EQ(gk.titles(), (QStringList{"A", "B", "X", "Y", "C"}));
    ada.approveAll();
    EXPECT_EQ(gk.titles(), ada.titles());
}

TEST_F(BoardOrder, aDraftGoesWhereTheGatekeeperPutItThoughAnAgentHasMovedItsNeighbour)
{
    const QString a = ada.file("A");
    const QString b = ada.file("B");
    const QString c = ada.file("C");
    const QString d = ada.file("D");
    syncAll();
    moveBefore(agent, b, a);
    syncAll();
    moveBefore(gk, d, b);
    ada("relay approve", {{"id", QJsonArray{ada("relay list")[0]["id"]}}});
    EXPECT_EQ(gk.titles(), (QStringList{"A", "D", "B", "C"}));
    EXPECT_EQ(ada.titles(), (QStringList{"B", "A", "D", "C"}));
}

TEST_F(BoardOrder, withoutARebalanceTheEventsOwnRanksDo)
{
    const QString first = ada.file("A");
    moveBefore(gk, gk.file("B"), first);
    syncAll();
    moveBefore(agent, agent.file("C"), first);
    syncAll();
    ada.approveAll();
    EXPECT_EQ(gk.titles(), ada.titles());
    EXPECT_EQ(countOnBranch("deaddrop", R"("kind":"rank")"), 0);
}

class RandomBoardOrder : public BoardOrder, public ::testing::WithParamInterface<unsigned>
{
};

TEST_P(RandomBoardOrder, onceAllIsApprovedBothBoardsHaveOneOrder)
{
    std::mt19937 random(GetParam());
    ada.file("First");
    for (int step = 0; step < 40; ++step) {
        const User &user = *std::array{&ada, &agent, &agent, &gk}.at(random() % 4);
        const QStringList refs = column(user("issue list"), "ref");
        const auto any = [&] {
            return refs.value(static_cast<qsizetype>(random() % 100) % std::max<qsizetype>(refs.size(), 1));
        };
        const auto roll = random() % 10;
        if (roll < 4 || refs.size() < 2) {
            user.file(QString::number(step));
        } else if (const QString ref = any(), other = any(); roll < 7 && ref != other) {
            moveBefore(user, ref, other);
        } else if (roll == 7) {
            const QStringList before = gk.titles();
            pushRebalance();
            ASSERT_EQ(gk.titles(), before);
        } else if (const QStringList ids = column(ada("relay list"), "id"); !ids.isEmpty()) {
            ada("relay approve",
                {{"id", QJsonArray{ids[static_cast<qsizetype>(random() % 100) % ids.size()]}}});
        }
        syncAll();
    }
    ada.approveAll();
    EXPECT_EQ(gk.titles(), ada.titles());
}

INSTANTIATE_TEST_SUITE_P(Seeded, RandomBoardOrder,
                         ::testing::Range(1U, 1U + std::max(2, qEnvironmentVariableIntValue("RANK_SEEDS"))));

} // namespace

} // namespace dd::testing
