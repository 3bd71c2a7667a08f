#include "core/testing.h"
#include "graph/answers.h"
#include "graph/exports.h"
#include "graph/landmarks.h"
#include "graph/narrowing.h"
#include "support/coderepo.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace dd::testing {

namespace {

class Graphs : public Gate
{
protected:
    static void link(const User &user, const QString &from, const char *kind, const QString &to,
                     bool remove = false)
    {
        user("issue link", {{"ref", from}, {"kind", kind}, {"target", to}, {"remove", remove}});
    }
    static QStringList sentences(const QJsonValue &graph)
    {
        QMap<QString, QString> titles;
        for (const auto &node : graph["nodes"].toArray())
            titles[node.toObject()["id"].toString()] = node.toObject()["title"].toString();
        QStringList all;
        for (const auto &value : graph["edges"].toArray()) {
            const QJsonObject edge = value.toObject();
            all << titles[edge["from"].toString()] + u' ' + edge["kind"].toString() + u' ' +
                       titles[edge["to"].toString()];
        }
        return all;
    }
    QStringList ready() const { return column(ada("ready"), "title"); }
};

Graph graphOf(std::size_t nodes, const std::vector<GraphEdge> &edges)
{
    Graph graph{{}, edges};
    for (std::size_t i = 0; i < nodes; ++i)
        graph.nodes.push_back({.id = QString::number(i), .title = "Node " + QString::number(i)});
    return graph;
}

void expectNoOverlap(const GraphLayout &layout)
{
    for (std::size_t i = 0; i < layout.boxes.size(); ++i) {
        ASSERT_TRUE(QRectF({}, layout.size).adjusted(-1, -1, 1, 1).contains(layout.boxes[i])) << i;
        for (std::size_t j = 0; j < i; ++j)
            ASSERT_FALSE(layout.boxes[i].intersects(layout.boxes[j])) << i << ' ' << j;
    }
}

TEST(Landmarks, labelGoalsParentsAndClustersWithProgressThatCountsHiddenWork)
{
    const std::vector<GraphEdge> edges{{1, 0, GraphEdge::MemberOf},
                                       {2, 3, GraphEdge::ParentOf},
                                       {4, 5, GraphEdge::Blocks},
                                       {5, 6, GraphEdge::Blocks}};
    Graph shown = graphOf(8, edges);
    shown.nodes[0].kind = GraphNode::Goal;
    shown.nodes[3].done = true;
    Graph whole = shown;
    whole.nodes.push_back({.id = "hidden", .done = true});
    whole.edges.push_back({8, 0, GraphEdge::MemberOf});
    const GraphLayout layout = must(layOutGraph(shown, {}));
    const std::vector<Landmark> marks = findLandmarks(whole, shown, layout);
    QStringList labels;
    for (const Landmark &mark : marks)
        labels << QStringLiteral("%1 %2/%3").arg(mark.title).arg(mark.done).arg(mark.total);
    EXPECT_THAT(labels.first(4), ElementsAre("Node 0 1/2", "Node 2 1/1", "Node 5 0/3", "Node 1 0/0"));
    EXPECT_EQ(labels.size(), 8);
    EXPECT_TRUE(marks[2].bounds.contains(layout.boxes[4]) && marks[2].bounds.contains(layout.boxes[6]));
}

TEST_F(Graphs, blockingCrossesProjectsInBothDirections)
{
    World other;
    const User ops = other.found();
    const QString relay = ops.file("Relay");
    ops.sync();
    ada("repo add", {{"address", other.remote()}, {"label", "ops"}});
    const QString email = task("Email");
    link(ada, "ops#" + relay.toLower(), "blocks", email);
    EXPECT_THAT(ready(), IsEmpty());
    EXPECT_EQ(ada.show(email)["backlinks"][0]["source"], "ops#" + relay);

    // The agent's machine has no such folder.
    ada.sync();
    agent.sync();
    EXPECT_EQ(rowWith(agent("graph")["nodes"], "kind", "placeholder")["ref"], "ops#" + relay);
    EXPECT_THAT(agent("ready").toArray(), IsEmpty());
    EXPECT_THAT(sentences(gk("graph")), IsEmpty());
    EXPECT_EQ(gk.outcome("issue link", {{"ref", email}, {"kind", "blocks"}, {"target", "ops#" + relay}}),
              "unknown-ref");

    ops("issue close", {{"ref", relay}});
    ops("repo add", {{"address", world.remote()}, {"label", "shop"}});
    link(ops, "shop#" + email, "blocks", ops.file("Announce"));
    ops.sync();
    EXPECT_THAT(ready(), IsEmpty());
    ada("repo fetch");
    EXPECT_THAT(ready(), ElementsAre("Email"));
    EXPECT_THAT(sentences(ada("graph")), UnorderedElementsAre("Relay blocks Email", "Email blocks Announce"));
    EXPECT_THAT(column(ada("impact", {{"ref", email}}), "repo"), ElementsAre("ops"));

    link(agent, "ops#" + relay, "blocks", email, true);
    EXPECT_THAT(column(agent("ready"), "title"), ElementsAre("Email"));
}

TEST_F(Graphs, holdsGoalsNotesMentionsAndCommitsButOnlyClearedOnesForTheGatekeeper)
{
    const QString first = task("First");
    const QString second = task("Second");
    ada.comment(second, "See " + first + ", not ZZZZZZZ.");
    ada("goal new", {{"name", "Launch"}});
    ada("issue goal", {{"ref", second}, {"goal", "launch"}});
    ada("remember", {{"title", "Note"}, {"body", "x"}, {"link", QJsonArray{first}}});
    CodeRepo api(world.path("api.git"));
    api.commit("Work\n\nEpiq-Ref: " + first, {{"a", "a"}});
    ada("repo add", {{"address", api.path()}});
    ada.sync();
    agent.sync();
    link(agent, agent.file("Third"), "blocks", second);
    deliver();

    const QStringList cleared{"Second mentions First", "Second member-of Launch", "Note relates First"};
    EXPECT_THAT(sentences(gk("graph")), ::testing::UnorderedElementsAreArray(cleared));
    EXPECT_THAT(sentences(ada("graph")),
                ::testing::UnorderedElementsAreArray(
                    cleared + QStringList{"Third blocks Second", "Work implements First", "api holds Work"}));
    EXPECT_THAT(column(ada("critical-path", {{"to", "launch"}}), "title"),
                ElementsAre("Third", "Second", "Launch"));
    EXPECT_EQ(ada("blockers")[0]["holdsUp"], 1);
    EXPECT_THAT(sentences(ada(
                    "graph", {{"focus", first}, {"hops", 1}, {"without", QJsonArray{"commit", "mentions"}}})),
                ElementsAre("Note relates First"));
}

TEST_F(Graphs, linksMadeApartCanLoopAndTheLoopIsNamed)
{
    const QString a = task("A");
    const QString b = task("B");
    link(ada, a, "blocks", b);
    link(agent, b, "blocks", a);
    deliver();
    EXPECT_THAT(column(ada("cycles")[0]["nodes"], "title"), UnorderedElementsAre("A", "B"));
    EXPECT_EQ(ada("critical-path").toArray().size(), 2);
    EXPECT_EQ(ada("blockers").toArray().size(), 1);
    EXPECT_EQ(ada.outcome("issue link", {{"ref", a}, {"kind", "relates"}, {"target", a}}), "self-link");
}

TEST(GraphAnswers, agreeWithBruteForceOnRandomGraphs)
{
    constexpr std::size_t Size = 9;
    for (unsigned seed = 0; seed < 300; ++seed) {
        std::mt19937 random(seed);
        const bool acyclic = seed % 2 == 0;
        Graph graph = graphOf(Size, {});
        std::array<std::array<int, Size>, Size> longest{};
        for (int i = 0; i < 11; ++i) {
            if (const std::size_t from = random() % Size, to = random() % Size;
                acyclic ? from < to : from != to) {
                graph.edges.push_back({from, to});
                longest[from][to] = 1;
            }
        }
        int most = graph.edges.empty() ? -1 : 1;
        for (std::size_t step = 0; step < Size * Size * Size; ++step) {
            const std::size_t via = step / Size / Size, from = step / Size % Size, to = step % Size;
            if (longest[from][via] > 0 && longest[via][to] > 0)
                most = std::max(most, longest[from][to] = std::clamp(longest[from][via] + longest[via][to],
                                                                     longest[from][to], 100));
        }
        std::size_t looping = 0;
        for (std::size_t node = 0; node < Size; ++node) {
            const std::size_t self = longest[node][node] > 0 ? 1 : 0;
            looping += self;
            ASSERT_EQ(heldUpBy(graph, node).size() + self,
                      Size - static_cast<std::size_t>(std::ranges::count(longest[node], 0)))
                << seed;
        }
        for (const Cycle &cycle : cyclesOf(graph))
            looping -= cycle.nodes.size();
        ASSERT_EQ(looping, 0U) << seed;
        if (acyclic) {
            ASSERT_EQ(std::ssize(criticalPath(graph)), most + 1) << seed;
        }
    }
}

TEST(GraphNarrowing, foldsChildrenAndTucksAwayFinishedAndUnlinkedWork)
{
    Graph graph = graphOf(7, {{0, 1, GraphEdge::ParentOf},
                              {1, 2, GraphEdge::ParentOf},
                              {2, 0, GraphEdge::ParentOf},
                              {2, 3},
                              {4, 3},
                              {5, 3}});
    graph.nodes[4].done = graph.nodes[5].done = graph.nodes[5].closed = true;
    const Graph shown = must(narrowed(graph, {.folded = {"0", "1"}, .finished = false, .unlinked = false}));
    EXPECT_THAT(column(graphJson(shown)["nodes"], "id"), ElementsAre("0", "3", "4"));
    EXPECT_EQ(shown.nodes[0].folded, 2);
    EXPECT_THAT(shown.edges, UnorderedElementsAre(GraphEdge{0, 1}, GraphEdge{2, 1}));
}

TEST(GraphLayouts, blockersAreToTheLeftAndNoCardCoversAnother)
{
    std::mt19937 random(3);
    Graph graph = graphOf(1200, {{100, 101}, {101, 102}, {102, 100}});
    for (std::size_t i = 1; i < 100; ++i)
        graph.edges.push_back({i - 1 - random() % std::min<std::size_t>(i, 6), i});
    for (std::size_t leaf = 200; leaf < 1200; ++leaf)
        graph.edges.push_back({199, leaf});
    const GraphLayout layout = must(layOutGraph(graph, {}));
    expectNoOverlap(layout);
    for (const GraphEdge &edge : std::span(graph.edges).subspan(3))
        ASSERT_LT(layout.boxes[edge.from].right(), layout.boxes[edge.to].left());
    EXPECT_LT(layout.size.height(), 3 * layout.size.width());
    // Only Graphviz bends an edge around a card.
    const Graph triangle = graphOf(4, {{0, 1}, {1, 2}, {2, 3}, {0, 3}});
    EXPECT_GT(must(layOutGraph(triangle, {})).routes[3].size(), 4U);
    EXPECT_EQ(layOutGraph(graph, {[] { return true; }}).error().code, ErrorCode::Cancelled);

    for (std::size_t i = 0; i < 3000; ++i)
        graph.edges.push_back({random() % 600, 600 + random() % 600, GraphEdge::Relates});
    expectNoOverlap(must(layOutGraph(graph, {})));
}

TEST(GraphExports, titlesStayText)
{
    const QStringList titles{"a\"]; evil -> n0 [x=\"\\", "\\N &amp; <b>{x|y}</b>",
                             "\"]\nclick n0 call x() %% `y` #35;", "</text><script>alert(1)</script>",
                             "مرحبا 検索 👩‍👩‍👧 \u202e\x01"};
    Graph graph = graphOf(5, {{0, 1}, {1, 2, GraphEdge::Relates}});
    for (std::size_t i = 0; i < 5; ++i)
        graph.nodes[i].title = titles[static_cast<qsizetype>(i)];
    const auto textsOf = [](const QByteArray &svg, const char *element) {
        QStringList texts;
        QXmlStreamReader xml(svg);
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == QLatin1String(element))
                texts << xml.readElementText().trimmed();
        }
        EXPECT_FALSE(xml.hasError()) << xml.errorString().toStdString();
        return texts;
    };
    const QByteArray svg = graphAsSvg(graph, must(layOutGraph(graph, {}))).toUtf8();
    EXPECT_THAT(textsOf(svg, "title"), ::testing::IsSupersetOf({titles[0], titles[3]}));
    EXPECT_THAT(textsOf(svg, "script"), IsEmpty());
    const Outcome drawn =
        must(runCommand({.program = "dot", .arguments = {"-Tsvg"}, .input = graphAsDot(graph).toUtf8()}));
    EXPECT_THAT(
        textsOf(drawn.output, "text"),
        ::testing::AllOf(::testing::SizeIs(7), ::testing::IsSupersetOf({titles[0], titles[1], titles[3]})));
    const QStringList mermaid = graphAsMermaid(graph).trimmed().split(u'\n');
    ASSERT_EQ(mermaid.size(), 8);
    for (const QString &line : mermaid.mid(1, 5))
        EXPECT_TRUE(line.contains(QRegularExpression(R"(^  n\d\["([^"<>`%#;\]]|#\d+;)*"\]$)")))
            << line.toStdString();
}

} // namespace

} // namespace dd::testing
