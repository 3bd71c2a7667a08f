#include "base/files.h"
#include "desktop/controls/issuefinder.h"
#include "desktop/controls/options.h"
#include "desktop/shell/checkup.h"
#include "desktop/shell/importer.h"
#include "desktop/shell/palette.h"
#include "desktop/shell/sidebarlists.h"
#include "models/openproject.h"

namespace dd::testing {

namespace {

template <class Item>
QStringList titlesAmong(const QList<Item> &items)
{
    QStringList titles;
    for (const Item &item : items)
        titles << item.title;
    return titles;
}

QStringList suggested(const QStringList &names, const QString &typed, bool takesNew)
{
    return titlesAmong(Options::suggest(names, typed, takesNew).value<QList<Choice>>());
}

TEST(LabelSuggestions, offerANewNameOnlyWhereThatIsAllowedAndItIsNew)
{
    EXPECT_THAT(suggested({"bug", "Debug", "ui"}, " BU ", true), ElementsAre("bug", "Debug", "New: BU"));
    EXPECT_THAT(suggested({"bug", "Debug", "ui"}, "bu", false), ElementsAre("bug", "Debug"));
    EXPECT_THAT(suggested({"bug", "Debug", "ui"}, "BUG", true), ElementsAre("bug", "Debug"));
    EXPECT_EQ(suggested({"a1", "a2", "a3", "a4", "a5", "a6", "a7", "a8", "a9", "A"}, "a", true).mid(7),
              QStringList({"a8", "A"}));
}

using Searching = OpenProject;

TEST_F(Searching, theFinderLeavesOutItsOwnIssueAndStopsAtTheEnds)
{
    ada.file("Pay by card");
    ada.file("Pay by invoice");
    ada.file("Ship");
    IssueFinder finder;
    finder.setProject(project());
    finder.setProperty("text", " pay ");
    until([&] { return finder.matches().size() == 2; });
    EXPECT_EQ(finder.chosen(), "pay");
    const QList<FoundIssue> both = finder.matches();
    finder.settle();
    EXPECT_EQ(finder.chosen(), both[0].id);
    finder.step(5);
    finder.settle();
    EXPECT_EQ(finder.pickedTitle(), both[1].title);
    finder.setProperty("except", both[0].id);
    EXPECT_THAT(titlesAmong(finder.matches()), ElementsAre(both[1].title));
}

TEST_F(Searching, thePaletteListsCommandsThenIssuesAndGoesToThem)
{
    ada.file("A new goal for winter");
    PaletteSearch palette;
    palette.setProperty("navigation", QVariant::fromValue(&navigation));
    palette.setProject(project());
    EXPECT_EQ(palette.matches().size(), 11);
    palette.setProperty("text", "GOAL new");
    until([&] { return palette.matches().size() == 2; });
    EXPECT_THAT(titlesAmong(palette.matches()), ElementsAre("New goal…", "A new goal for winter"));
    palette.pick(2);
    EXPECT_EQ(navigation.openIssue(), "");
    palette.pick(1);
    EXPECT_EQ(navigation.openIssue(), palette.matches()[1].subject);
    palette.pick(0);
    EXPECT_EQ(navigation.view(), Navigation::Goals);
}

using TheSidebar = OpenProject;

TEST_F(TheSidebar, countsWhatWaitsInTheInbox)
{
    ViewListModel views;
    watch(&views);
    views.setNavigation(&navigation);
    EXPECT_EQ(views.indexOf("board"), -1);
    Preferences preferences;
    preferences.load(ada.home, {});
    AllProjects projects;
    projects.attach(&workspace, &preferences, nullptr);
    EXPECT_EQ(projects.waiting(), 0);
    gk.file("An order");
    until([&] { return projects.waiting() == 1; });
}

TEST_F(TheSidebar, showsViewsAsTheReleaseSavedThem)
{
    Preferences preferences;
    preferences.load(ada.home, {});
    preferences.enter(ada.clone);
    preferences.setForProject(
        "views", QVariantList{QVariantMap{{"name", "Bugs"}, {"query", "tag:bug"}, {"view", "list"}}});
    navigation.setProperty("preferences", QVariant::fromValue(&preferences));
    SavedViews &saved = *navigation.savedViews();
    EXPECT_FALSE(saved.hasCurrent());
    saved.show("Bugs");
    EXPECT_EQ(navigation.view(), Navigation::List);
    EXPECT_EQ(navigation.query(), "tag:bug");
    EXPECT_TRUE(saved.hasCurrent());

    navigation.setQuery("is:ready");
    saved.saveCurrent("Ready");
    navigation.setQuery("tag:crash");
    saved.saveCurrent("Bugs");
    EXPECT_THAT(saved.names(), ElementsAre("Ready", "Bugs"));
    saved.forgetCurrent();
    EXPECT_THAT(saved.names(), ElementsAre("Ready"));
}

using ProjectDialogs = OpenProject;

TEST_F(ProjectDialogs, anImportIsPreviewedBeforeAnythingIsWritten)
{
    writeFile(world.path("issues.csv"), "Title;Status\nFrom a sheet;open\n");
    Importer importer;
    importer.setProject(project());
    importer.setProperty("file", world.path("issues.csv"));
    until([&] { return importer.bringsIssues(); });
    EXPECT_THAT(titlesAmong(importer.samples()), ElementsAre("From a sheet"));
    EXPECT_THAT(ada.titles(), IsEmpty());

    importer.setProperty("file", world.path("missing.csv"));
    until([&] { return importer.problem() != Problem(); });
    EXPECT_FALSE(importer.bringsIssues());
    EXPECT_EQ(importer.summary(), "");

    importer.setProperty("file", world.path("issues.csv"));
    importer.importFile();
    EXPECT_EQ(outcomeOf(importer.importing()), "");
    EXPECT_THAT(ada.titles(), ElementsAre("From a sheet"));
}

TEST(Checks, offerAButtonInPlaceOfACommand)
{
    const CheckValue check{{.state = Check::Warning, .remedy = Remedy::JoinProject}};
    EXPECT_EQ(check.advice(), "");
    EXPECT_EQ(check.problem().action(), "Paste an invitation…");
    EXPECT_EQ((CheckValue{{.state = Check::Fault, .hint = "Set the clock."}}.advice()), "Set the clock.");
}

} // namespace

} // namespace dd::testing
