#include "desktop/goals/goaleditor.h"
#include "desktop/goals/goalissues.h"
#include "desktop/goals/goallist.h"
#include "models/openproject.h"

namespace dd::testing {

namespace {

class GoalsView : public OpenProject
{
protected:
    GoalsView()
    {
        watch(&goals);
        goals.setCatalogue(navigation.catalogue());
        editor.setProperty("catalogue", QVariant::fromValue(navigation.catalogue()));
        editor.setProject(project());
        editor.choose({});
        editor.save("Big launch", "Soon");
        until([this] { return goals.count() == 1; });
        editor.choose(goals.keyAt(0));
    }

    GoalList goals;
    GoalEditor editor;
};

TEST_F(GoalsView, renamingLeavesSomeoneElsesNewDescription)
{
    EXPECT_EQ(editor.description(), "Soon");
    ada("goal edit", {{"goal", "Big launch"}, {"body", "Later"}});
    until([&] { return rolesOf(&goals, "description") == QStringList{"Later"}; });
    editor.save("Launch", "Soon");
    until([&] { return rolesOf(&goals, "name") == QStringList{"Launch"}; });
    EXPECT_THAT(rolesOf(&goals, "description"), ElementsAre("Later"));
    editor.remove();
    until([&] { return goals.count() == 0; });
}

TEST_F(GoalsView, aCardListsItsOwnIssuesAndLeadsToThemAll)
{
    ada.file("Elsewhere");
    const QString ref = ada.file("Inside");
    ada("issue close", {{"ref", ref}});
    GoalIssues issues;
    watch(issues.rows());
    issues.setProperty("navigation", QVariant::fromValue(&navigation));
    issues.setProperty("goal", goals.keyAt(0));
    issues.setProperty("active", true);
    issues.setProject(project());
    editor.addIssue(ref);
    EXPECT_EQ(outcomeOf(editor.adding()), "");
    until([&] { return issues.rows()->count() > 0 && rolesOf(&goals, "done") == QStringList{"1"}; });
    EXPECT_THAT(rolesOf(issues.rows(), "title"), ElementsAre("Inside"));
    issues.showAll();
    EXPECT_EQ(navigation.view(), Navigation::List);
    EXPECT_EQ(navigation.query(), "goal:\"Big launch\"");
}

} // namespace

} // namespace dd::testing
