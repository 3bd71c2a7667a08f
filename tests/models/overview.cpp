#include "desktop/agents/agentroster.h"
#include "desktop/overview/firststeps.h"
#include "desktop/overview/flowreport.h"
#include "desktop/overview/overviewvisit.h"
#include "models/openproject.h"

namespace dd::testing {

namespace {

using OverviewPage = OpenProject;

TEST_F(OverviewPage, barsAreStackedAgainstTheTallest)
{
    ChartModel chart(nullptr, ChartModel::Unit::Issues);
    watch(&chart);
    chart.show({{"Mon", {{1, "A"}, {3, "B,C,D"}}}, {"Tue", {{}, {}}}, {"Wed", {{}, {2, "A,B"}}}}, false, {});
    EXPECT_EQ(chart.barCount(), 3);
    EXPECT_THAT(chart.labels(), ElementsAre("Mon", "Wed"));
    EXPECT_THAT(rolesOf(&chart, "place"), ElementsAre("0", "0", "2"));
    EXPECT_THAT(rolesOf(&chart, "tier"), ElementsAre("0", "1", "1"));
    EXPECT_THAT(rolesOf(&chart, "base"), ElementsAre("0", "0.25", "0"));
    EXPECT_THAT(rolesOf(&chart, "share"), ElementsAre("0.25", "0.75", "0.5"));
    EXPECT_EQ(chart.total(), "");
}

TEST_F(OverviewPage, aMedianOfNoIssuesIsADash)
{
    ChartModel chart(nullptr, ChartModel::Unit::Hours);
    chart.show({{"builder", {{0, "A"}}}}, true, Figure());
    EXPECT_EQ(chart.total(), "–");
    EXPECT_THAT(rolesOf(&chart, "amount"), ElementsAre("0 min"));
    EXPECT_THAT(rolesOf(&chart, "share"), ElementsAre("0"));
}

TEST_F(OverviewPage, chartsFollowThePeriodAndTheGrouping)
{
    const QString ref = ada.file("Task");
    ada("goal new", {{"name", "Launch"}});
    ada("issue goal", {{"ref", ref}, {"goal", "Launch"}});
    ada("issue close", {{"ref", ref}});
    FlowReport flow;
    flow.setProperty("active", true);
    flow.setProperty("days", 7);
    flow.setProject(project());
    const auto *finished = flow.property("throughput").value<ChartModel *>();
    until([&] { return finished->total() == "1"; });
    EXPECT_EQ(finished->totalRefs(), ref);
    EXPECT_EQ(finished->barCount(), 7);
    flow.setProperty("grouping", FlowReport::ByGoal);
    EXPECT_THAT(finished->labels(), ElementsAre("Launch"));
    EXPECT_EQ(flow.property("cumulative").value<ChartModel *>()->barCount(), 7);
}

TEST_F(OverviewPage, onlyAPersonIsOfferedToReleaseAndOnlyAStaleClaim)
{
    AgentListModel agents;
    const std::vector<AgentStatus> states{{"a", "1", AgentStatus::Working}, {"b", "2", AgentStatus::Stale}};
    agents.show(states, true);
    EXPECT_THAT(rolesOf(&agents, "releasable"), ElementsAre("false", "true"));
    agents.show(states, false);
    EXPECT_THAT(rolesOf(&agents, "releasable"), ElementsAre("false", "false"));
}

TEST_F(OverviewPage, theGuideCountsNoRevokedAgentAndStaysDismissed)
{
    Preferences preferences;
    preferences.load(ada.home, {});
    preferences.enter(ada.clone);
    navigation.setProperty("preferences", QVariant::fromValue(&preferences));
    FirstSteps steps;
    steps.setProperty("navigation", QVariant::fromValue(&navigation));
    steps.setProperty("active", true);
    EXPECT_FALSE(steps.isOffered());
    steps.setProject(project());
    until([&] { return steps.isOffered(); });
    EXPECT_FALSE(steps.hasGatekeeper()) << "It is enrolled, but has never connected.";
    EXPECT_FALSE(steps.isOnServer());
    EXPECT_TRUE(steps.hasAgent());
    EXPECT_FALSE(steps.hasRepository());
    EXPECT_TRUE(ada.as("gk").cli({"mcp"}).ok());
    ada("member add", {{"name", "idle"}, {"role", "agent"}});
    until([&] { return steps.hasGatekeeper(); });
    EXPECT_FALSE(steps.hasPlan());
    ada("member revoke", {{"key", "builder"}});
    until([&] { return !steps.hasAgent(); });
    steps.dismiss();
    EXPECT_FALSE(steps.isOffered());
    navigation.setProperty("preferences", QVariant::fromValue<Preferences *>(nullptr));
}

TEST_F(OverviewPage, aVisitListsChangesSinceTheLastOneEnded)
{
    Preferences preferences;
    preferences.load(ada.home, {});
    preferences.enter(ada.clone);
    OverviewVisit visit;
    visit.setProperty("preferences", QVariant::fromValue(&preferences));
    visit.setProperty("active", true);
    visit.setProject(project());
    EXPECT_TRUE(visit.isFirst());
    visit.setProperty("active", false);
    EXPECT_EQ(visit.since(), "3d");
    const QString left = preferences.projectValue("lastLooked").toString();
    visit.setProperty("active", true);
    EXPECT_FALSE(visit.isFirst());
    EXPECT_EQ(visit.since(), left);
}

} // namespace

} // namespace dd::testing
