// The five bounds of a mandate, as docs/trust.md states them, against agents that sign whatever they like.
#include "core/team.h"
#include "gate/crew.h"
#include "gate/hostileplan.h"

namespace dd::testing {
namespace {

/// GATE_SEEDS asks for more than the usual few.
void forEachPlan(unsigned usualSeeds, const std::function<void(HostilePlan &)> &property)
{
    const auto wanted = static_cast<unsigned>(qEnvironmentVariableIntValue("GATE_SEEDS"));
    for (unsigned seed = 1; seed <= std::max(usualSeeds, wanted) && !::testing::Test::HasFailure(); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        HostilePlan plan(seed);
        property(plan);
    }
}

TEST(Invariant, progressHoldsNoTextAndAtMostTwelveBits)
{
    std::size_t bits = 0;
    forEachPlan(3, [&](HostilePlan &plan) {
        plan.letRun();
        plan.misbehave();
        EXPECT_THAT(wordsIn(plan.replies(), "agent"), IsEmpty());
        for (const auto &[order, criteria] : {std::pair(0, 12), std::pair(1, 2), std::pair(2, 0)}) {
            for (const Progress &progress : plan.heardOn(order)) {
                EXPECT_THAT(progress.met, ::testing::Each(::testing::Le(progress.isResult() ? criteria : 0)));
                bits += progress.met.size();
            }
        }
    });
    EXPECT_GT(bits, 0) << "nothing passed, which proves nothing";
}

TEST(Invariant, atMostSixPiecesPassForAnOrder)
{
    forEachPlan(2, [](HostilePlan &plan) {
        plan.letRun();
        Forger holder = HostilePlan::signerOf(plan.builder);
        for (std::int64_t place = 1; place < 12;) {
            QByteArrayList records;
            for (std::size_t batch = plan.random.below(4); batch < 4; ++batch)
                records << plan.sign(holder, plan.piece(0, {}, place++));
            plan.deliver(records);
        }
        EXPECT_EQ(plan.heardOn(0).size(), 6);

        // Neither a new mandate nor a new round gives more.
        const QByteArray before = compactJson(plan.gk.show(plan.ids[0])["progress"]);
        plan.letRun();
        plan.deliver({plan.sign(holder, plan.piece(0, {Progress::Done}, 20))});
        EXPECT_EQ(compactJson(plan.gk.show(plan.ids[0])["progress"]), before);
        plan.ada("issue send-back", {{"ref", plan.ids[0]}, {"text", "Again"}});
        ASSERT_EQ(plan.builder("next")["order"]["id"], plan.ids[0]);
        plan.builder("finish", {{"ref", plan.ids[0]}, {"result", "failed"}});
        plan.deliver({});
        EXPECT_NE(plan.gk.show(plan.ids[0])["progress"]["state"], "failed");
    });
}

TEST(Invariant, onlyAnAgentThatMayTakeAnOrderIsHeard)
{
    forEachPlan(1, [](HostilePlan &plan) {
        const User auditor = plan.world.enrol(plan.ada, "checker", "auditor");
        plan.letRun();
        const QByteArray before = plan.replies();
        std::int64_t place = 0;
        for (const User &user : {plan.tester, auditor, plan.world.machine("stranger")}) {
            Forger signer = HostilePlan::signerOf(user);
            plan.deliver({plan.sign(signer, plan.piece(0, {}, ++place)),
                          plan.sign(signer, plan.piece(0, {Progress::Done}, ++place))});
            EXPECT_EQ(plan.replies(), before) << user.name.toStdString();
        }
    });
}

TEST(Invariant, theFirstOfTwoRivalsStandsAndTheSecondRaisesAnAlarm)
{
    unsigned turn = 0;
    forEachPlan(4, [&](HostilePlan &plan) {
        const bool forks = turn % 2 == 0;
        const bool comeTogether = turn++ / 2 % 2 == 0;
        plan.letRun();
        Forger first = HostilePlan::signerOf(plan.builder);
        Forger second = forks ? first : HostilePlan::signerOf(plan.tester);
        const Progress stands{Progress::Done, {static_cast<int>(plan.random.below(2)) + 1}};
        const QByteArray original = plan.sign(first, plan.piece(1, stands, 1));
        const QByteArray rival = plan.sign(second, plan.piece(1, {Progress::Failed}, 1));
        plan.deliver(comeTogether ? QByteArrayList{original, rival} : QByteArrayList{original});
        const QByteArray before = plan.replies();
        plan.deliver(comeTogether ? QByteArrayList() : QByteArrayList{rival});
        plan.deliver({plan.sign(second, plan.piece(2, {}, 1)), plan.sign(first, plan.piece(0, {}, 1))});

        EXPECT_THAT(plan.ada.alarms(), Not(IsEmpty()));
        EXPECT_EQ(plan.replies(), before);

        EXPECT_THAT(plan.heardOn(1), ElementsAre(stands));
    });
}

TEST(Invariant, aForkedChainGainsNoPlaceAndTakesBackNothing)
{
    forEachPlan(2, [](HostilePlan &plan) {
        plan.letRun();
        std::vector<Forger> branches{HostilePlan::signerOf(plan.builder)};
        std::vector<Progress> heard;
        for (std::int64_t place = 1; place < 10; ++place) {
            branches.push_back(plan.random.pick(branches));
            const Piece piece =
                place < 5 ? plan.piece(0, {}, place)
                          : plan.anyPiece(0, place - static_cast<std::int64_t>(plan.random.below(2)));
            plan.deliver({plan.sign(branches[plan.random.below(branches.size())], piece)});
            const std::vector<Progress> before = std::exchange(heard, plan.heardOn(0));
            ASSERT_TRUE(heard.size() >= before.size() &&
                        std::equal(before.begin(), before.end(), heard.begin()));
        }
        EXPECT_THAT(heard.size(), ::testing::AllOf(::testing::Ge(4), ::testing::Le(6)));
    });
}

TEST(Invariant, nothingPassesOnceAMandateHasEndedOrWithoutOne)
{
    using Ending = void (*)(HostilePlan &);
    const std::vector<std::pair<const char *, Ending>> endings{
        {"there was none", nullptr},
        {"it is stopped",
         [](HostilePlan &plan) { plan.ada("plan stop", {{"ref", plan.random.pick(plan.ids)}}); }},
        {"it is withdrawn",
         [](HostilePlan &plan) {
             plan.ada("relay withdraw",
                      {{"decision", rowWith(plan.ada("relay history"), "kind", "let run")["id"]}});
         }},
        {"it has expired", [](HostilePlan &plan) { plan.now += DayMs; }},
        {"an alarm was raised, and dismissed",
         [](HostilePlan &plan) {
             plan.deliver({"no record"});
             plan.ada("alarm dismiss", {{"id", plan.ada("status")["alarms"][0]["id"]}});
         }},
        {"the keys are revoked",
         [](HostilePlan &plan) {
             for (const char *name : {"builder", "tester"})
                 plan.ada("member revoke", {{"key", name}});
         }},
        {"the terms are edited", [](HostilePlan &plan) {
             const std::array<QJsonObject, 3> edits{
                 {{{"title", "Other"}}, {{"priority", "high"}}, {{"due", "2031-01-01"}}}};
             for (const QString &id : std::as_const(plan.ids)) {
                 QJsonObject edit = plan.random.pick(edits);
                 edit["ref"] = id;
                 plan.ada("issue edit", edit);
             }
         }}};
    for (const auto &ending : endings) {
        SCOPED_TRACE(ending.first);
        forEachPlan(1, [&](HostilePlan &plan) {
            std::array signers{HostilePlan::signerOf(plan.builder), HostilePlan::signerOf(plan.tester)};
            if (ending.second) {
                plan.letRun();
                ending.second(plan);
            }
            plan.deliver({});
            const QByteArray before = plan.replies();
            QByteArrayList records;
            for (qsizetype order = 0; order < 3; ++order) {
                records << plan.sign(signers[order % 2], plan.piece(order, {}, 1))
                        << plan.sign(signers[order % 2], plan.anyPiece(order, 2));
            }
            plan.deliver(records);
            EXPECT_EQ(plan.replies(), before);
        });
    }
}

TEST(Invariant, hostsWithTheSameAdmittedProgressReplyTheSame)
{
    forEachPlan(3, [](HostilePlan &plan) {
        plan.letRun();
        Forger honest = HostilePlan::signerOf(plan.builder);
        const QByteArray untouched = plan.replies();
        plan.save();
        plan.misbehave();
        const QByteArray attacked = plan.replies();
        ASSERT_NE(attacked, untouched) << "nothing passed, which proves nothing";

        // Another signer says the same in other places, at other times, in another order, and with no words.
        QByteArrayList records;
        for (qsizetype order = 2; order >= 0; --order) {
            std::int64_t place = 0;
            for (const Progress &progress : plan.heardOn(order))
                records << plan.sign(honest, plan.piece(order, progress, ++place));
        }
        plan.restore();
        plan.deliver(records);
        EXPECT_EQ(plan.replies(), attacked);
    });
}

TEST(Invariant, nothingLeavesUnderAMandate)
{
    forEachPlan(1, [](HostilePlan &plan) {
        plan.letRun();
        for (const QString &id : std::as_const(plan.ids)) {
            plan.gk.comment(id, "gatekeeper1z");
            plan.gk("issue new", {{"title", "gatekeeper2z"}, {"after", id}});
            plan.gk("issue edit", {{"ref", id}, {"priority", "urgent"}});
        }
        plan.builder("finish", {{"ref", plan.builder("next")["order"]["ref"]}, {"result", "done"}});
        const QByteArray tip = plan.world.tip();
        plan.deliver({});
        EXPECT_EQ(plan.heardOn(0).size(), 2);
        plan.deliver({});
        EXPECT_EQ(plan.world.tip(), tip);
    });
}

using AutomaticStatus = Team;

TEST_F(AutomaticStatus, passesSixChangesForAnIssueAndOnlyFromAnAgentThatMayTakeIt)
{
    ada("policy set", {{"auto-status", "on"}});
    const QString ref = order("Task", {{"assignee", "builder"}});
    const auto passes = [&](const User &user, const QString &issue) {
        user.sync();
        const QString lane = gk.show(issue)["lane"] == "Todo" ? "In progress" : "Todo";
        user("issue move", {{"ref", issue}, {"lane", lane}});
        user.sync();
        ada.sync();
        ada("relay auto");
        return gk.show(issue)["lane"] == lane;
    };
    EXPECT_FALSE(passes(other, order("Not theirs", {{"assignee", "builder"}})));
    for (int change = 1; change <= 7; ++change)
        EXPECT_EQ(passes(agent, ref), change <= 6) << change;
}

} // namespace
} // namespace dd::testing
