// The gatekeeper's linked drafts, from one call to one decision.
#include "core/team.h"

namespace dd::testing {
namespace {

class Plans : public Team
{
protected:
    /// Three orders, each of which waits for the one before.
    QStringList draftChain() const
    {
        const QJsonArray orders = parsedList(R"([{"key":"api","title":"API","criterion":["answers"]},
            {"title":"Client","after":["api"],"assignee":"tester"}, {"title":"Docs","after":[2]}])");
        return column(gk("plan new", {{"orders", orders}, {"goal", "Launch"}})["orders"], "ref");
    }
};

TEST_F(Plans, goOutWholeInOneDecisionAndOneArrival)
{
    const QStringList refs = draftChain();
    ASSERT_THAT(urgentKinds(), ElementsAre("plan"));
    EXPECT_EQ(relayOfKind("plan")["issues"], QJsonArray::fromStringList(refs));
    EXPECT_THAT(ada.titles(), IsEmpty());
    decide("relay approve", "plan");
    EXPECT_THAT(column(arrivals(gk), "kind"), ElementsAre("draft approved"));
    EXPECT_EQ(gk("goal list")[0]["total"], 3);
    EXPECT_EQ(nextTitle(agent), "API");
    EXPECT_EQ(nextTitle(other), "");
}

TEST_F(Plans, draftsThatNameEachOtherAreOneAndOthersStayApart)
{
    const QString first = gk.file("First");
    const QString second = gk.file("Second");
    gk.file("Apart");
    gk("issue link", {{"ref", first}, {"kind", "blocks"}, {"target", second}});
    EXPECT_THAT(urgentKinds(), UnorderedElementsAre("plan", "order"));
    decide("relay approve", "plan");
    EXPECT_THAT(column(ada.show(first)["links"], "target"), ElementsAre(second));
    EXPECT_THAT(ada.titles(), ElementsAre("First", "Second"));
}

TEST_F(Plans, whatIsDroppedOrRewordedNeverLeaves)
{
    const QStringList refs = draftChain();
    const QString key = rowWith(relayOfKind("plan")["changes"], "text", "API")["key"].toString();
    decide("relay approve", "plan", {{"drop", refs[2]}, {"edit", key + "=Service"}});
    EXPECT_THAT(ada.titles(), ElementsAre("Service", "Client"));
    EXPECT_THAT(QString(world.pusher().lines("events").join()),
                ::testing::AllOf(Not(Mentions("Docs")), Not(Mentions("\"API\""))));
    EXPECT_THAT(ada("relay list").toArray(), IsEmpty());
}

TEST_F(Plans, aFaultyOneIsRefusedWholeWithItsCause)
{
    const std::vector<std::pair<QByteArray, const char *>> faulty{
        {R"([{"key":"a","title":"A","after":["b"]},{"key":"b","title":"B","after":["a"]}])", "loop"},
        {R"([{"title":"A","after":[1]}])", "1 (A) → 1 (A)"},
        {R"([{"title":"A"},{"title":"B","parent":1,"after":[1]}])", "loop"},
        {R"([{"title":"A"},{"title":"B","assignee":"nobody"}])", "nobody"},
        {R"([{"title":"A"},{"title":"B","after":["c"]}])", "“c”"},
        {R"([{"title":"A"},{"title":"B","due":"2027-02-30"}])", "2027-02-30"},
        {R"([{"key":"a","title":"A"},{"key":"a","title":"B"}])", "“a”"},
        {R"([{"title":"A"},{"titel":"B"}])", "title"},
        {"[]", "order"}};
    for (const User &author : {gk, ada}) {
        for (const auto &[orders, cause] : faulty)
            EXPECT_THAT(refusal(author, "plan new", {{"orders", parsedList(orders)}, {"goal", "New"}}),
                        Mentions(cause));
    }
}

TEST_F(Plans, oneThatRunsNeedsAPersonAgainOnlyWhenItHasFinished)
{
    const QStringList refs = draftChain();
    decide("relay approve", "plan", {{"run", true}});
    work(agent, refs[0], "done", {{"met", 1}, {"note", "My words"}});
    EXPECT_EQ(compactJson(gk.show(refs[0])["progress"]), R"({"met":[1],"state":"done"})");
    work(other, refs[1]);
    EXPECT_THAT(urgentKinds(), IsEmpty());
    work(agent, refs[2]);
    EXPECT_THAT(urgentKinds(), ElementsAre("result"));
    EXPECT_THAT(gk.comments(refs[0]), IsEmpty());

    arrivals(gk);
    decide("relay accept", "result");
    EXPECT_EQ(arrivals(gk).toArray().size(), 1);
    EXPECT_THAT(ada("relay list").toArray(), IsEmpty());
    EXPECT_THAT(gk("issue list").toArray(), IsEmpty());
    EXPECT_EQ(ada("metrics", {{"days", 1}})["total"]["decisions"]["value"], 0.67);
}

TEST_F(Plans, oneThatRunsStallsOnACriterionThatIsNotMet)
{
    const QStringList refs = draftChain();
    decide("relay approve", "plan", {{"run", true}});
    work(agent, refs[0]);
    EXPECT_EQ(nextTitle(other), "");
    EXPECT_THAT(urgentKinds(), ElementsAre("result"));
    decide("relay accept", "result");
    work(other, refs[1]);
    EXPECT_EQ(nextTitle(agent), "Docs") << "the rest goes on running";
}

TEST_F(Plans, oneThatNoAgentCanStartSaysSoAsItIsLetRun)
{
    gk("plan new", {{"orders", parsedList(R"([{"title":"Mine","assignee":"gk"}])")}});
    EXPECT_THAT(ada.decide("relay approve", "Mine", {{"run", true}})["warning"].toString(),
                Mentions("No agent can start"));
}

TEST_F(Plans, stoppingOneMakesItsResultsWaitForAPerson)
{
    const QStringList refs = draftChain();
    decide("relay approve", "plan");
    EXPECT_EQ(agent.outcome("plan run", {{"ref", refs[0]}}), "not-allowed");
    EXPECT_THAT(refusal(ada, "plan run", {{"ref", refs[0]}, {"until", "2020-01-01"}}),
                Mentions("has passed"));
    ada("plan run", {{"ref", QJsonArray::fromStringList(refs)}});
    work(agent, refs[0], "done", {{"met", 1}});
    ada("plan stop", {{"ref", refs[2]}});
    EXPECT_EQ(nextTitle(other), "");
    EXPECT_THAT(urgentKinds(), ElementsAre("result"));
}

} // namespace
} // namespace dd::testing
