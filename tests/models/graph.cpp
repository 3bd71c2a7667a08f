#include "desktop/graph/graphactions.h"
#include "desktop/graph/graphmodel.h"
#include "desktop/graph/linkform.h"
#include "models/openproject.h"

#include <QSignalSpy>

namespace dd::testing {

namespace {

class Graphing : public OpenProject
{
protected:
    Graphing()
    {
        narrowing.toggleShown("unlinked");
        model.setNarrowing(&narrowing);
        model.setProject(project());
        actions.setProperty("navigation", QVariant::fromValue(&navigation));
        actions.setProject(project());
    }

    void link(const QString &from, const char *kind, const QString &to) const
    {
        ada("issue link", {{"ref", from}, {"kind", kind}, {"target", to}});
    }
    void awaitShown(int nodes, std::size_t edges) const
    {
        until([&] { return model.summary().shown == nodes && model.scene()->graph.edges.size() == edges; });
    }
    NodeValue node(const QString &title) const
    {
        const Graph &graph = model.scene()->graph;
        return {graph.nodes.at(graph.find(title))};
    }

    GraphNarrowing narrowing;
    GraphModel model;
    GraphActions actions;
};

TEST(GraphNarrowings, showWhatIsAskedForByNameWhateverIsTicked)
{
    GraphNarrowing narrowing;
    EXPECT_THAT(narrowing.filter().without, ElementsAre("repository"));
    EXPECT_FALSE(narrowing.filter().finished || narrowing.filter().unlinked || narrowing.narrows());
    narrowing.toggleShown("repository");
    narrowing.toggleShown("commit");
    EXPECT_THAT(narrowing.filter().without, ElementsAre("commit"));

    narrowing.focusOn("one", "One");
    EXPECT_TRUE(narrowing.filter().finished && narrowing.narrows());
    EXPECT_EQ(narrowing.pathTarget(), "one");
    narrowing.setProperty("goal", "launch");
    EXPECT_EQ(narrowing.pathTarget(), "launch");
    EXPECT_FALSE(narrowing.filter().unlinked);
    narrowing.setProperty("state", "ready");
    EXPECT_TRUE(narrowing.filter().unlinked);

    narrowing.widen();
    narrowing.widen();
    EXPECT_EQ(narrowing.filter().focus, "");
    EXPECT_TRUE(narrowing.filter().finished);
    narrowing.toggleShown("finished");
    EXPECT_FALSE(narrowing.filter().finished);
}

TEST_F(Graphing, answersCountWhatEachBlockerHoldsUp)
{
    const QString second = ada.file("Second");
    link(ada.file("First"), "blocks", second);
    link(second, "blocks", ada.file("Third"));
    awaitShown(3, 2);
    const GraphSummary summary = model.summary();
    ASSERT_EQ(summary.blockers.size(), 1);
    EXPECT_EQ(summary.blockers[0].node.title, "First");
    EXPECT_EQ(summary.blockers[0].count, 2);
    EXPECT_EQ(summary.readyCount, 1);
    EXPECT_THAT(summary.edgeKinds, ElementsAre(GraphEdge::Blocks));

    actions.setProperty("node", QVariant::fromValue(node("First")));
    until([&] { return actions.holdsUp() == 2; });
    EXPECT_TRUE(actions.canLink());
    navigation.setAt("1d");
    EXPECT_EQ(actions.holdsUp(), 0);
    EXPECT_FALSE(actions.canLink());
}

TEST_F(Graphing, foldingHidesChildrenUntilItIsUndone)
{
    link(ada.file("Epic"), "parent-of", ada.file("Part"));
    awaitShown(2, 1);
    narrowing.toggleFold(node("Epic"));
    awaitShown(1, 0);
    EXPECT_TRUE(node("Epic").canFold());
    narrowing.toggleFold(node("Epic"));
    awaitShown(2, 1);
}

TEST_F(Graphing, aDragLinksIssuesOrJoinsAGoalButNotInThePast)
{
    ada("goal new", {{"name", "Launch"}});
    ada("issue goal", {{"ref", ada.file("First")}, {"goal", "Launch"}});
    const QString second = ada.file("Second");
    awaitShown(3, 1);
    const QSignalSpy wanted(&actions, &GraphActions::linkWanted);

    actions.join(node("First"), node("Second"));
    ASSERT_EQ(wanted.count(), 1);
    EXPECT_EQ(wanted[0], QVariantList({node("First").id, "First", node("Second").id, "Second"}));
    actions.join(node("Launch"), node("Second"));
    navigation.setAt("1d");
    actions.join(node("Second"), node("Launch"));
    EXPECT_THAT(notices, ElementsAre("Links join issues and notes.", "The past cannot be changed."));

    navigation.setAt({});
    actions.join(node("Second"), node("Launch"));
    awaitShown(3, 2);
    EXPECT_EQ(ada.show(second)["goal"], "Launch");
    EXPECT_EQ(wanted.count(), 1);
    EXPECT_TRUE(project()->canUndo());
}

TEST_F(Graphing, aReversedLinkSwapsItsEndsAndOnlyOurLinksAreRemoved)
{
    const QString first = ada.file("First");
    LinkForm form;
    form.setProject(project());
    form.link(first, "<blocks", "ZZZZZZZ");
    EXPECT_NE(outcomeOf(form.write()), "");
    form.link(first, "<blocks", ada.file("Second"));
    EXPECT_EQ(outcomeOf(form.write()), "");
    awaitShown(2, 1);
    EXPECT_TRUE(node("First").blocked);

    const auto offers = [&](const EdgeValue &edge) {
        actions.setProperty("edge", QVariant::fromValue(edge));
        return actions.canRemoveLink();
    };
    const NodeValue foreign{{.id = "far", .ours = false}};
    EXPECT_FALSE(offers({}));
    EXPECT_FALSE(offers({node("Second"), node("First"), GraphEdge::Mentions}));
    EXPECT_FALSE(offers({foreign, foreign, GraphEdge::Blocks}));
    EXPECT_TRUE(offers({node("Second"), node("First"), GraphEdge::Blocks}));
    actions.removeLink();
    awaitShown(2, 0);
}

TEST_F(Graphing, onlyOurIssuesAndCommitsOpen)
{
    actions.open({});
    actions.open({{.id = "goal", .kind = GraphNode::Goal}});
    actions.open({{.id = "far", .ours = false}});
    EXPECT_EQ(navigation.openIssue(), "");
    actions.open({{.id = "ours"}});
    actions.open({});
    EXPECT_EQ(navigation.openIssue(), "ours");
    actions.open({{.id = "abc", .kind = GraphNode::Commit}});
    EXPECT_EQ(navigation.reviewed(), "abc");
}

} // namespace

} // namespace dd::testing
