#include "desktop/inbox/inboxactions.h"
#include "desktop/inbox/pageverbs.h"
#include "models/teamproject.h"

namespace dd::testing {

namespace {

class InTheInbox : public TeamProject
{
protected:
    void load()
    {
        watch(list.rows());
        pane.setList(&list);
        actions.setNavigation(&navigation);
        actions.setPane(&pane);
        for (Controller *controller : std::initializer_list<Controller *>{&list, &pane, &actions})
            controller->setProject(project());
        until([this] { return pane.hasPage() && !actions.verbs().isEmpty(); });
    }

    /// Does what the view would, if the page fitted in it.
    void readAll()
    {
        for (const PagePart &part : pane.allParts()) {
            for (const PageBlock &block : part.blocks)
                pane.noteOnScreen(block.key, 0, 10, 10, 600);
        }
        pane.weighAttention();
        until([this] { return pane.isArmed(); });
    }

    InboxList list;
    ReadingPane pane;
    InboxActions actions;
};

TEST_F(InTheInbox, nothingIsDecidedBeforeItHasBeenShown)
{
    gk.file("Draft");
    load();
    until([this] { return pane.isArmed(); });
    actions.perform(Verb::Approve);
    EXPECT_FALSE(actions.deciding()->isBusy());
    readAll();
    actions.perform(Verb::Approve);
    EXPECT_EQ(outcomeOf(actions.deciding()), "");
    EXPECT_THAT(ada.titles(), ElementsAre("Draft"));
}

TEST_F(InTheInbox, aDecisionThatFailsPutsItsRelayBackOnShow)
{
    gk.file("First");
    gk.file("Second");
    load();
    readAll();
    actions.perform(Verb::Run);
    actions.run("the day after never");
    EXPECT_THAT(rolesOf(list.rows(), "title"), ElementsAre("Second"));
    EXPECT_THAT(outcomeOf(actions.deciding()), Mentions("never"));
    until([this] { return pane.header().title == "First"; });
    EXPECT_THAT(rolesOf(list.rows(), "title"), ElementsAre("First", "Second"));
    EXPECT_THAT(ada.titles(), IsEmpty());
}

TEST_F(InTheInbox, aSilentAgentsOrderGoesToAnother)
{
    task();
    agent("next");
    ada.sync();
    SessionOptions later = ada.options();
    later.clock.now = [] { return Clock::system().now() + std::int64_t(3) * 3'600'000; };
    const auto session = must(Session::open(later));
    const auto page =
        std::make_shared<const InboxPage>(readPages(*session, {listInbox(*session).front().key}).front());
    const ChosenPages chosen{.key = page->entry.key, .pages = {page}, .isCurrent = true};
    const VerbValue first = verbsFor(chosen, {}, {}, true).front();
    EXPECT_EQ(first.title, "Give it to another agent");
    must(DecisionRequest{static_cast<Verb::Id>(first.id), chosen}.work()(*session));
    EXPECT_EQ(world.enrol(ada, "tester")("next")["order"]["title"], "Task");
}

TEST_F(InTheInbox, aStalledPlanIsStopped)
{
    gk("plan new", {{"orders", QJsonArray{QJsonObject{{"title", "Mine"}, {"assignee", "gk"}}}}});
    ada.decide("relay approve", "Mine", {{"run", true}});
    load();
    EXPECT_EQ(pane.chosen().pages.front()->entry.kind, ItemKind::Stall);
    EXPECT_EQ(ada("status")["needsPerson"], 1);
    readAll();
    actions.perform(Verb::StopPlan);
    EXPECT_EQ(outcomeOf(actions.deciding()), "");
    EXPECT_EQ(ada("status")["needsPerson"], 0);
}

} // namespace

} // namespace dd::testing
