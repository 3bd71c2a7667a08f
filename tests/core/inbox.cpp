// What waits for a person, in which order, and how it is counted.
#include "core/team.h"
#include "service/inbox/pages.h"
#include "service/inbox/snoozing.h"

namespace dd::testing {
namespace {

class Inboxes : public Team
{
protected:
    std::vector<ItemKind> kinds() const
    {
        std::vector<ItemKind> found;
        for (const InboxEntry &entry : listInbox(*ada.session()))
            found.push_back(entry.kind);
        return found;
    }
    InboxPage firstPage() const
    {
        const auto session = ada.session();
        return readPages(*session, {listInbox(*session).front().key}).front();
    }
    int needsPerson(int hoursLater = 0) const
    {
        SessionOptions options = ada.options();
        options.clock.now = [=] { return Clock::system().now() + std::int64_t(3'600'000) * hoursLater; };
        return must(invoke(*must(Session::open(options)), "status"))["needsPerson"].toInt();
    }
};

TEST_F(Inboxes, questionsAndWorkThatIsHeldUpComeFirst)
{
    gk.file("Draft");
    work(agent, order("Fine"));
    work(agent, order("Broken"), "failed");
    order("Unclear");
    other("ask", {{"ref", other("next")["order"]["ref"]}, {"text", "Which?"}});
    other.sync();
    ada.sync();
    QStringList titles;
    for (const InboxEntry &entry : listInbox(*ada.session()))
        titles << entry.title;
    EXPECT_THAT(titles, ElementsAre("Unclear", "Broken", "Draft", "Fine"));
    EXPECT_EQ(needsPerson(), 4);
}

TEST_F(Inboxes, aQuestionThatIsLetThroughStaysListedUntilItIsAnswered)
{
    const QString ref = order("Task");
    agent("next");
    agent("ask", {{"ref", ref}, {"text", "Which?"}});
    deliver();
    decide("relay approve", "question");
    EXPECT_THAT(kinds(), ElementsAre(ItemKind::Question));
    EXPECT_TRUE(firstPage().isPassedOn);
    EXPECT_EQ(needsPerson(), 0) << "it is the gatekeeper that the agent waits for now";
    ada.comment(ref, "The left one");
    EXPECT_THAT(kinds(), IsEmpty());
}

TEST_F(Inboxes, aSnoozeEndsAtItsTimeAndDecidesNothing)
{
    gk.file("Draft");
    {
        const auto session = ada.session();
        must(snoozeItems(must(AsPerson::check(*session)),
                         {listInbox(*session).front().key.toStdString(), "gone"},
                         session->now() + 3'600'000));
    }
    EXPECT_EQ(needsPerson(), 0);
    EXPECT_EQ(ada("status")["pending"], 1);
    EXPECT_THAT(gk("outbox").toArray(), Not(IsEmpty()));
    EXPECT_EQ(needsPerson(2), 1);
}

TEST_F(Inboxes, aResultThatItsEvidenceDoesNotBearOutIsDoubtedAndNeverDecidedWithOthers)
{
    work(agent, order("Task", {{"criterion", QJsonArray{"builds", "passes"}}}), "done", {{"met", 1}});
    const InboxPage page = firstPage();
    EXPECT_THAT(page.doubtsAbout(page.relay.orders.front()), ::testing::SizeIs(2));
    EXPECT_FALSE(page.joinsOthers());
}

} // namespace
} // namespace dd::testing
