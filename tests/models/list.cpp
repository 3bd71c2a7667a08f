#include "desktop/list/listcontroller.h"
#include "models/openproject.h"
#include "service/issues/submitting.h"

namespace dd::testing {

namespace {

class InTheList : public OpenProject
{
protected:
    InTheList()
    {
        watch(list.rows());
        list.setNavigation(&navigation);
        list.setProject(project());
        until([this] { return list.isEmpty(); });
        for (const char *title : {"B", "C", "A"})
            refs << ada.file(title);
        awaitTitles("B C A");
    }

    void awaitTitles(const QString &wanted) const
    {
        until([&] { return rolesOf(list.rows(), "title").join(u' ') == wanted; });
    }

    QString idAt(int row) const { return list.rows()->keyAt(row); }

    ListController list;
    QStringList refs;
};

TEST_F(InTheList, aColumnSortsThenReversesThenLetsGo)
{
    list.sortBy("title");
    awaitTitles("A B C");
    list.sortBy("title");
    awaitTitles("C B A");
    list.sortBy("title");
    awaitTitles("B C A");
    EXPECT_EQ(list.sort(), "");
    EXPECT_FALSE(list.isReversed());
}

TEST_F(InTheList, eachGroupHasOneHeadingAndThoseWithoutComeLast)
{
    EXPECT_THAT(rolesOf(list.rows(), "startsGroup"), ElementsAre("false", "false", "false"));
    list.setProperty("group", "tag");
    until([&] { return rolesOf(list.rows(), "startsGroup").first() == "true"; });
    ada("issue tag", {{"ref", refs[2]}, {"tag", "hot"}});
    awaitTitles("A B C");
    EXPECT_THAT(rolesOf(list.rows(), "group"), ElementsAre("hot", "", ""));
    EXPECT_THAT(rolesOf(list.rows(), "startsGroup"), ElementsAre("true", "true", "false"));
}

TEST_F(InTheList, subIssuesGoBelowTheirParentWithItsProgressUntilItIsFolded)
{
    ada("issue link", {{"ref", refs[2]}, {"kind", "parent-of"}, {"target", refs[0]}});
    const QString deepest = ada("issue new", {{"title", "D"}, {"parent", refs[0]}})["ref"].toString();
    ada("issue move", {{"ref", deepest}, {"lane", "Done"}});
    awaitTitles("C A B D");
    until([&] { return rolesOf(list.rows(), "subIssuesDone") == QStringList{"0", "0", "1", "0"}; });
    EXPECT_THAT(rolesOf(list.rows(), "depth"), ElementsAre("0", "0", "1", "2"));
    EXPECT_THAT(rolesOf(list.rows(), "subIssues"), ElementsAre("0", "1", "1", "0"));
    list.toggleFold(idAt(1));
    awaitTitles("C A");
    navigation.setQuery("-" + refs[2]);
    awaitTitles("B D C");
}

TEST_F(InTheList, aSavedViewKeepsItsGroupingAndOrder)
{
    Preferences preferences;
    preferences.load(ada.home, {});
    preferences.enter(ada.clone);
    navigation.setProperty("preferences", QVariant::fromValue(&preferences));
    navigation.show(Navigation::List);
    list.setGroup("lane");
    list.sortBy("title");
    navigation.savedViews()->saveCurrent("Mine");
    navigation.arrange({});
    awaitTitles("B C A");
    navigation.savedViews()->show("Mine");
    awaitTitles("A B C");
    EXPECT_EQ(list.group(), "lane");
    navigation.setProperty("preferences", QVariant::fromValue<Preferences *>(nullptr));
}

TEST_F(InTheList, closedAndPinnedIssuesShowWhenAskedFor)
{
    ada("issue close", {{"ref", refs[0]}});
    awaitTitles("C A");
    list.setProperty("withClosed", true);
    awaitTitles("C A B");
    navigation.showIssues("Some", refs[1]);
    awaitTitles("C");
    navigation.setQuery("nothing");
    until([&] { return list.isEmpty(); });
    list.clearFilter();
    awaitTitles("C A B");
}

TEST_F(InTheList, beingBlockedHidesADoubt)
{
    ada.sync();
    agent.sync();
    agent.file("D");
    deliver();
    awaitTitles("B C A D");
    const auto mark = [&](int row) { return list.rows()->index(row).data(IssueLineModel::MarkRole).toInt(); };
    EXPECT_EQ(mark(0), CardModel::NoMark);
    EXPECT_EQ(mark(3), CardModel::NotApproved);
    ada("issue link", {{"ref", refs[0]}, {"kind", "blocks"}, {"target", idAt(3)}});
    until([&] { return mark(3) == CardModel::Blocked; });
}

TEST_F(InTheList, keysAndClicksMoveAndSelect)
{
    EXPECT_FALSE(list.toggleCurrent());
    EXPECT_EQ(list.step(-1), 0);
    list.click(idAt(1), Qt::ShiftModifier);
    EXPECT_THAT(navigation.selection(), ElementsAre(idAt(0), idAt(1)));
    EXPECT_EQ(navigation.openIssue(), "");
    list.openCurrent();
    EXPECT_EQ(list.step(1), 2);
    EXPECT_EQ(list.step(1), 2);
    EXPECT_EQ(navigation.openIssue(), idAt(2));
    navigation.select({});
    EXPECT_TRUE(list.toggleCurrent());
    list.click(idAt(1), Qt::ShiftModifier);
    EXPECT_THAT(navigation.selection(), ElementsAre(idAt(1), idAt(2)));
    list.selectAll();
    EXPECT_EQ(navigation.selection().size(), 3);
}

TEST_F(InTheList, aLongListComesInPieces)
{
    list.showMore();
    must(submit(*ada.session(), std::vector<Intent>(100, NewIssue{.title = "Many"})));
    until([&] { return list.mayHaveMore(); });
    EXPECT_EQ(list.rows()->count(), 100);
    list.showMore();
    until([&] { return list.rows()->count() == 103; });
    EXPECT_FALSE(list.mayHaveMore());
}

} // namespace

} // namespace dd::testing
