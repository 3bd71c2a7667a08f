#include "desktop/board/boardcontroller.h"
#include "desktop/board/bulkeditor.h"
#include "desktop/board/filtereditor.h"
#include "desktop/board/issuecomposer.h"
#include "desktop/board/structureeditor.h"
#include "models/openproject.h"

#include <QSignalSpy>

namespace dd::testing {

namespace {

class OnTheBoard : public OpenProject
{
protected:
    OnTheBoard()
    {
        watch(board.lanes());
        attach(board);
        until([this] { return board.lanes()->count() == 3; });
    }

    void attach(NavigatedController &controller)
    {
        controller.setNavigation(&navigation);
        controller.setProject(project());
    }

    QString laneId(int lane) const { return board.lanes()->keyAt(lane); }
    CardModel *cardsIn(int lane) const { return board.lanes()->cardsOf(laneId(lane)); }

    /// Waits until the lanes hold these titles, as in "A B||C".
    void awaitCards(const QString &wanted) const
    {
        until([&] {
            QStringList lanes;
            for (int lane = 0; lane < board.lanes()->count(); ++lane)
                lanes << rolesOf(cardsIn(lane), "title").join(u' ');
            return lanes.join(u'|') == wanted;
        });
    }

    void awaitLanes(const QStringList &titles) const
    {
        until([&] { return rolesOf(board.lanes(), "title") == titles && !workspace.isBusy(); });
    }

    /// Files A, B and C, and moves C to the last lane. Returns their ids.
    std::array<QString, 3> fileThree() const
    {
        ada.file("A");
        ada.file("B");
        ada("issue new", {{"title", "C"}, {"lane", "Done"}});
        awaitCards("A B||C");
        return {cardsIn(0)->keyAt(0), cardsIn(0)->keyAt(1), cardsIn(2)->keyAt(0)};
    }

    BoardController board;
};

TEST_F(OnTheBoard, onlyThePresentUnfilteredBoardIsCalledEmpty)
{
    EXPECT_TRUE(board.isEmpty());
    navigation.setQuery("is:nonsense");
    EXPECT_FALSE(board.isEmpty());
    until([&] { return !board.problem().text().isEmpty(); });
    navigation.setQuery({});
    navigation.setAt("1h");
    EXPECT_FALSE(board.isEmpty());
    navigation.setAt({});
    fileThree();
    EXPECT_FALSE(board.isEmpty());
    EXPECT_EQ(board.problem().text(), "");
}

TEST_F(OnTheBoard, theKeyboardSkipsEmptyLanesAndTakesThePanelAlong)
{
    const auto [a, b, c] = fileThree();
    EXPECT_FALSE(board.openCurrent());
    EXPECT_FALSE(board.toggleCurrent());
    board.step(0, 1);
    EXPECT_EQ(board.current(), a);
    board.step(0, 1);
    board.step(0, 1);
    EXPECT_EQ(board.current(), b);
    EXPECT_EQ(navigation.openIssue(), "");
    EXPECT_TRUE(board.openCurrent());
    board.step(1, 0);
    board.step(1, 0);
    EXPECT_EQ(navigation.openIssue(), c);
    EXPECT_TRUE(board.toggleCurrent());
    EXPECT_THAT(navigation.selection(), ElementsAre(c));
}

TEST_F(OnTheBoard, aCarriedCardKeepsItsHeightAndStopsAtTheEdge)
{
    const auto [a, b, c] = fileThree();
    watch(cardsIn(0));
    navigation.setProperty("openId", a);
    board.carry(-1, 0);
    board.carry(0, -1);
    EXPECT_FALSE(board.mover()->isBusy());
    board.carry(0, 1);
    awaitCards("B A||C");
    board.carry(1, 0);
    awaitCards("B|A|C");
    board.carry(1, 0);
    awaitCards("B||A C");
}

TEST_F(OnTheBoard, shiftSelectsWithinOneLane)
{
    const auto [a, b, c] = fileThree();
    board.click(b, Qt::ControlModifier);
    board.click(a, Qt::ShiftModifier);
    EXPECT_THAT(navigation.selection(), ElementsAre(a, b));
    board.click(c, Qt::ShiftModifier);
    navigation.setProperty("openId", a);
    EXPECT_THAT(board.highlighted(), ElementsAre(c, a));
    board.selectAll();
    EXPECT_THAT(navigation.selection(), ElementsAre(a, b, c));
    board.click(b, Qt::NoModifier);
    EXPECT_THAT(navigation.selection(), IsEmpty());
    EXPECT_EQ(navigation.openIssue(), b);
}

TEST_F(OnTheBoard, aDragTakesTheSelectionOnlyIfItStartsInIt)
{
    const auto [a, b, c] = fileThree();
    navigation.select({a, c});
    board.pickUp(b);
    EXPECT_THAT(board.dragged(), ElementsAre(b));
    board.drop({}, 0);
    EXPECT_THAT(board.dragged(), IsEmpty());
    EXPECT_FALSE(board.mover()->isBusy());

    board.pickUp(c);
    board.drop(laneId(0), 0);
    EXPECT_EQ(outcomeOf(board.mover()), "");
    awaitCards("A C B||");
    project()->undo();
    awaitCards("A B||C");
}

TEST_F(OnTheBoard, nothingMovesInThePastOrAmongClosedIssues)
{
    const auto [a, b, c] = fileThree();
    navigation.setProperty("openId", a);
    navigation.setAt("1h");
    board.carry(1, 0);
    board.pickUp(a);
    EXPECT_FALSE(board.mover()->isBusy());
    EXPECT_THAT(board.dragged(), IsEmpty());
    navigation.setAt({});
    EXPECT_TRUE(board.isEditable());
    navigation.showBoard(navigation.catalogue()->boardValues().last().id);
    EXPECT_FALSE(board.isEditable());
}

TEST_F(OnTheBoard, aLongLaneComesInPiecesUntilTheQueryChanges)
{
    must(submit(*ada.session(), std::vector<Intent>(35, NewIssue{.title = "Many"})));
    until([&] { return cardsIn(0)->count() == 30; });
    EXPECT_THAT(rolesOf(board.lanes(), "total"), ElementsAre("35", "0", "0"));
    board.showMore(laneId(0));
    until([&] { return cardsIn(0)->count() == 35; });
    navigation.setQuery("many");
    until([&] { return cardsIn(0)->count() == 30; });
}

TEST_F(OnTheBoard, aHiddenBoardCatchesUpWhenItIsShown)
{
    board.setProperty("active", false);
    const QSignalSpy changes(project(), &Project::changed);
    ada.file("A");
    until([&] { return !changes.isEmpty() && !workspace.isBusy(); });
    EXPECT_EQ(cardsIn(0)->count(), 0);
    board.setProperty("active", true);
    awaitCards("A||");
}

TEST(CardMarks, comeInOrderAndDoubtOnlyInAProtectedProject)
{
    IssueCard issue{{.id = "one", .trust = Trust::Agent}};
    CardModel cards;
    const auto marks = [&](const std::map<QString, ChangeSize> &sizes, bool isProtected) {
        cards.setCards({issue}, {sizes, isProtected});
        return cards.index(0).data(CardModel::MarksRole).value<QList<int>>();
    };
    using enum CardModel::Mark;
    EXPECT_THAT(marks({}, false), IsEmpty());
    EXPECT_THAT(marks({{"one", {.commits = 2}}}, true), ElementsAre(NotApproved, Commits));
    issue.trust = Trust::Unverified;
    issue.blocked = true;
    issue.comments = 1;
    issue.holding = {"builder", ClaimState::Stale};
    EXPECT_THAT(marks({{"one", {2, 0, 5}}}, true),
                ElementsAre(Unverified, Blocked, Silent, ChangedLines, Comments));
    issue.trust = Trust::Cleared;
    issue.holding.claim = ClaimState::Provisional;
    EXPECT_THAT(marks({{"other", {2, 0, 5}}}, true), ElementsAre(Blocked, Claimed, Comments));
}

TEST_F(OnTheBoard, theSelectionIsChangedTogetherButNotInThePast)
{
    const auto [a, b, c] = fileThree();
    ada("goal new", {{"name", "Launch"}});
    BulkEditor bulk;
    attach(bulk);
    EXPECT_FALSE(bulk.isAvailable());
    navigation.select({a, c});
    navigation.setAt("1h");
    bulk.tag("past");
    EXPECT_FALSE(bulk.write()->isBusy());
    navigation.setAt({});

    bulk.tag("hot");
    bulk.assign("builder");
    bulk.setGoal("Launch");
    bulk.moveTo(laneId(1));
    awaitCards("B|A C|");
    EXPECT_THAT(column(ada("issue list", {{"query", "tag:hot assignee:builder goal:Launch"}}), "title"),
                ElementsAre("A", "C"));
    bulk.close();
    EXPECT_EQ(bulk.count(), 0);
    awaitCards("B||");
}

TEST_F(OnTheBoard, lanesMoveOnePlaceAndAreMarkedDone)
{
    StructureEditor editor;
    attach(editor);
    editor.shiftLane(laneId(0), false);
    editor.shiftLane(laneId(2), true);
    EXPECT_FALSE(editor.laneWrite()->isBusy());
    editor.shiftLane(laneId(0), true);
    awaitLanes({"In progress", "Todo", "Done"});
    editor.shiftLane(laneId(1), true);
    awaitLanes({"In progress", "Done", "Todo"});
    editor.shiftLane(laneId(1), false);
    awaitLanes({"Done", "In progress", "Todo"});
    editor.toggleDone(laneId(2));
    until([&] { return rolesOf(board.lanes(), "done") == QStringList{"true", "false", "true"}; });
}

TEST_F(OnTheBoard, renamingALaneLeavesItsDescriptionToWhoeverWroteIt)
{
    StructureEditor editor;
    attach(editor);
    editor.begin(StructureEditor::Lane, laneId(0));
    EXPECT_EQ(editor.title(), "Todo");
    ada("lane edit", {{"lane", "Todo"}, {"body", "Written meanwhile"}});
    editor.save("Next", editor.description());
    awaitLanes({"Next", "In progress", "Done"});
    EXPECT_EQ(rolesOf(board.lanes(), "description").first(), "Written meanwhile");
}

TEST_F(OnTheBoard, aNewBoardIsShownAndOnlyAnEmptyOneIsDeleted)
{
    ada.file("A");
    StructureEditor editor;
    attach(editor);
    editor.begin(StructureEditor::ShownBoard);
    editor.remove();
    EXPECT_THAT(outcomeOf(editor.write()), Mentions("still holds issues"));

    editor.begin(StructureEditor::NewBoard);
    EXPECT_EQ(editor.title(), "");
    editor.save("Ops", {});
    until([&] { return navigation.board().title == "Ops"; });
    editor.begin(StructureEditor::NewLane);
    editor.save("Later", {});
    awaitLanes({"Todo", "In progress", "Done", "Later"});
    editor.begin(StructureEditor::ShownBoard);
    editor.save("Ops", "On call");
    until([&] { return navigation.board().description == "On call"; });
    editor.remove();
    awaitCards("A||");
}

TEST_F(OnTheBoard, aNewIssueIsOpenedAndASubIssueIsLinked)
{
    IssueComposer composer;
    attach(composer);
    composer.setProperty("lane", laneId(1));
    composer.file("Parent", "Words", "one, ,two ,");
    awaitCards("|Parent|");
    const QString parent = cardsIn(1)->keyAt(0);
    EXPECT_EQ(navigation.openIssue(), parent);
    EXPECT_EQ(ada.show(parent)["tags"].toArray(), QJsonArray({"one", "two"}));

    composer.setProperty("parentIssue", parent);
    composer.file("Child", {}, {});
    until([&] { return column(ada.show(parent)["links"], "title") == QStringList{"Child"}; });
    EXPECT_THAT(column(ada.show(parent)["links"], "kind"), ElementsAre("parent-of"));
    EXPECT_EQ(navigation.openIssue(), parent);
}

TEST_F(OnTheBoard, filterTermsAreQuotedAndRemovedOneByOne)
{
    FilterEditor filter;
    attach(filter);
    navigation.setQuery(" login -tag:ui-kit ");
    filter.add(FilterEditor::Goal, "First release");
    filter.add(FilterEditor::Tag, "ui");
    filter.add(FilterEditor::State, "ready");
    EXPECT_THAT(filter.terms(), ElementsAre("-tag:ui-kit", "goal:\"First release\"", "tag:ui", "is:ready"));
    filter.remove(2);
    filter.remove(7);
    EXPECT_EQ(navigation.query(), "login -tag:ui-kit goal:\"First release\" is:ready");
}

TEST_F(OnTheBoard, aSecondValueOfOneFilterWidensIt)
{
    FilterEditor filter;
    attach(filter);
    filter.add(FilterEditor::Tag, "bug");
    filter.add(FilterEditor::State, "ready");
    filter.add(FilterEditor::Tag, "ux");
    EXPECT_EQ(navigation.query(), "tag:bug OR tag:ux is:ready");
    filter.remove(0);
    EXPECT_EQ(navigation.query(), "tag:ux is:ready");
}

} // namespace

} // namespace dd::testing
