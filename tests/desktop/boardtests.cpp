#include "desktop/shell/navigation.h"
#include "desktop/topic.h"

namespace dd::testing {

class BoardTests : public Topic
{
    Q_OBJECT

private Q_SLOTS:
    static void aRightClickChangesAnIssueOrRenamesTheProject();
    static void issuesAreCreatedReadCommentedAndMoved();
    static void cardsAreDraggedSelectedFilteredAndUndone();
    static void boardsLanesAndGoalsAreManaged();
    static void aLaneThatIsGoingIgnoresTheNavigation();
};

const bool boardIsRegistered = Topic::add<BoardTests>("board");

void BoardTests::issuesAreCreatedReadCommentedAndMoved()
{
    World world;
    const User ada = world.found();
    ada.file("Older");
    const Driver window({.home = ada.home, .path = ada.clone});
    window.click("new issue");
    window.await("title input")->setProperty("text", QString(301, u'x'));
    window.click("confirm");
    window.awaitText("form error", "too long");
    QCOMPARE(window.find("title input")->property("text").toString().size(), 301);
    window.find("title input")->setProperty("text", "");
    window.click("title input");
    window.type("<img src=x>Fix it");
    window.press(Qt::Key_Return);
    window.await("lane Todo > card <img src=x>Fix it");
    window.awaitText("issue title", "&lt;img src=x&gt;Fix it");

    window.click("comment input");
    window.type("Looks good");
    window.click("send comment");
    window.await("comment Looks good");
    window.click("lane picker");
    window.click("option In progress");
    window.await("lane In progress > card <img*");
    window.click("close or reopen");
    window.awaitGone("card <img*");
    window.awaitText("close or reopen", "Reopen");

    window.click("card Older");
    window.awaitText("issue title", "Older");
    window.press(Qt::Key_Right, Qt::AltModifier);
    window.await("lane In progress > card Older");
    window.press(Qt::Key_Escape);
    window.awaitGone("issue title");
    window.press(Qt::Key_Slash);
    window.type("nothing");
    window.awaitGone("card Older");
    window.sync();
    QCOMPARE(column(world.machine()("issue list", {{"all", true}}), "lane"),
             QStringList({"In progress", "Closed"}));
}

void BoardTests::cardsAreDraggedSelectedFilteredAndUndone()
{
    World world;
    const User ada = world.found();
    for (const char *title : {"A", "B", "C"})
        ada.file(title);
    const Driver window({.home = ada.home, .path = ada.clone});
    const auto expect = [&](const QString &order) {
        window.until([&] { return lanesAndTitles(ada) == order; }, order);
    };

    window.drag(window.pointOn("card C"), window.pointOn("card A", 0.5, 0.2));
    window.await("drop marker");
    window.drop(window.pointOn("card A", 0.5, 0.2));
    expect("Todo:C Todo:A Todo:B");

    window.settle();
    window.click("card C", Qt::ControlModifier);
    window.click("card A", Qt::ShiftModifier);
    window.awaitText("bulk > selected", "2");
    window.drag(window.pointOn("card A"), window.pointOn("lane Done"));
    window.drop(window.pointOn("lane Done"));
    expect("Todo:B Done:C Done:A");
    window.press(Qt::Key_Z, Qt::ControlModifier);
    expect("Todo:C Todo:A Todo:B");

    window.click("bulk > tag");
    window.type("urgent");
    window.press(Qt::Key_Return);
    window.until([&] { return ada("issue list", {{"query", "tag:urgent"}}).toArray().size() == 2; },
                 "two tags");
    window.click("filter by tag");
    window.click("label urgent");
    window.awaitGone("card B");
    window.click("save view");
    window.await("view name");
    window.type("Hot");
    window.press(Qt::Key_Return);
    window.click("chip tag:urgent");
    window.await("card B");
    window.click("nav saved Hot");
    window.awaitGone("card B");

    window.click("nav list");
    window.awaitText("list count", "2");
    window.click("sort title");
    window.until([&] { return window.pointOn("row A").y() < window.pointOn("row C").y(); }, "the sorting");
    window.click("filter Group");
    window.click("option By tag");
    window.await("group urgent");

    // Holding a card at a lane's foot scrolls it.
    for (int i = 0; i < 14; ++i)
        ada.file("More " + QString::number(i));
    window.click("chip tag:urgent");
    window.click("nav board Default");
    window.await("card More 0");
    const QPointF foot = window.pointOn("lane Todo", 0.5, 0.99);
    window.drag(window.pointOn("card C"), foot);
    window.until([&] { return window.find("card More 13") && window.pointOn("card More 13").y() < foot.y(); },
                 "the lane to scroll");
    window.drop(foot);
    window.until([&] { return ada.titles().last() == "C"; }, "C to be last");
}

void BoardTests::boardsLanesAndGoalsAreManaged()
{
    World world;
    const User ada = world.found();
    ada.file("Task");
    const Driver window({.home = ada.home, .path = ada.clone});
    const auto name = [&](const QString &text) {
        window.await("name input")->setProperty("text", text);
        window.click("confirm");
        window.awaitGone("name input");
    };
    const auto lanes = [&] {
        return column(rowWith(ada("board list"), "title", "Ops")["lanes"], "title").join(u' ');
    };

    window.click("lane Todo > lane menu");
    window.click("option Delete the lane…");
    window.click("confirm");
    window.awaitText("form error", "still holds issues");
    window.click("cancel");
    window.click("board menu");
    window.click("option New board…");
    name("Ops");
    window.awaitGone("card Task");
    window.click("lane Todo > lane menu");
    window.click("option Rename or describe…");
    name("Next");
    window.click("lane Next > lane menu");
    window.click("option Move later");
    window.until([&] { return lanes() == "In progress Next Done"; }, "the move");
    window.settle();
    window.click("lane In progress > lane menu");
    window.click("option Delete the lane…");
    window.click("confirm");
    window.awaitGone("lane In progress");

    window.click("nav goals");
    window.click("new goal");
    name("Launch");
    window.click("goal Launch > goal menu");
    window.click("option Add an issue…");
    window.click("issue Task");
    window.click("confirm");
    window.awaitText("goal Launch > progress", "0 of 1");
    window.click("goal code");
    window.await("no code");
}

void BoardTests::aLaneThatIsGoingIgnoresTheNavigation()
{
    World world;
    const User ada = world.found();
    ada.file("Task");
    ada("board new", {{"title", "Ops"}});
    const Driver window({.home = ada.home, .path = ada.clone});
    const QPointer card = window.await("card Task");
    const QQuickItem *lane = window.await("lane Todo");
    auto *navigation = window.await("new issue")->property("navigation").value<Navigation *>();
    window.settle();

    // Unlike the driver's waiting, this loop leaves what `deleteLater` was called on alive.
    navigation->showBoard(rowWith(ada("board list"), "title", "Ops")["id"].toString());
    for (const QDeadlineTimer deadline(20'000); lane->parentItem() && !deadline.hasExpired();)
        QCoreApplication::processEvents();
    QVERIFY(card && !lane->parentItem());
    // A binding that fails here warns, and so fails the test.
    Q_EMIT navigation->status()->changed();
    Q_EMIT navigation->catalogue()->sizesChanged();
    navigation->toggle("any");
    navigation->setAt("1h");
    window.until([&] { return !card; }, "the card to be deleted");
}

void BoardTests::aRightClickChangesAnIssueOrRenamesTheProject()
{
    World world;
    const User ada = world.found();
    const QString whole = ada.file("Whole");
    const QString part = ada("issue new", {{"title", "Part"}, {"parent", whole}})["ref"].toString();
    const Driver window({.home = ada.home, .path = ada.clone, .view = "board", .issue = whole});
    const auto pickFor = [&](const QString &item, const QString &option) {
        QTest::mouseClick(window.window(), Qt::RightButton, {}, window.pointOn(item).toPoint());
        window.click("option " + option);
    };
    window.awaitText("sub-issues > progress", "0 of 1");
    pickFor("card Part", "Move to");
    window.click("option Done");
    window.awaitText("sub-issues > progress", "1 of 1");
    pickFor("sub-issue Part", "Take it out of its parent");
    window.awaitGone("sub-issues");
    QCOMPARE(ada.show(part)["backlinks"].toArray().size(), 0);

    pickFor("lane In progress", "Move earlier");
    window.until([&] { return ada("board list")[0]["lanes"][0]["title"] == "In progress"; },
                 "the lane to move");

    pickFor("projects", "Rename this project…");
    window.await("name input");
    window.type("Web shop");
    window.press(Qt::Key_Return);
    window.awaitText("projects", "Web shop");
    QCOMPARE(ada("status")["title"], "Web shop");
}

} // namespace dd::testing

#include "boardtests.moc"
