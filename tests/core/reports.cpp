// Finding issues, naming the project, and reporting on it.
#include "core/team.h"
#include "service/claims/usage.h"
#include "service/write/transaction.h"

namespace dd::testing {
namespace {

class Reports : public Team
{
protected:
    static QStringList found(const User &user, const QString &query)
    {
        return column(user("issue list", {{"query", query}}), "title");
    }
    QString statusReport() const { return ada("status-report")["text"].toString(); }
};

TEST_F(Reports, orJoinsOnlyTheTermsBesideIt)
{
    order("Login crash", {{"tag", "bug"}});
    order("Login colours", {{"tag", "ux"}});
    order("Cart crash or hang", {{"tag", "bug"}});
    order("Login notes");
    EXPECT_THAT(found(ada, "login tag:bug OR tag:ux"), ElementsAre("Login crash", "Login colours"));
    EXPECT_THAT(found(ada, "cart OR notes OR colours -tag:ux"),
                ElementsAre("Cart crash or hang", "Login notes"));
    EXPECT_THAT(found(ada, "crash or hang"), ElementsAre("Cart crash or hang"));
    EXPECT_THAT(found(ada, "notes OR"), ElementsAre("Login notes"));
}

TEST_F(Reports, searchReadsCommentsButNoneThatItsReaderMayNotSee)
{
    const QString ref = order("Task");
    report(ref, "The walrus did it");
    EXPECT_THAT(found(ada, "WALRUS"), ElementsAre("Task"));
    EXPECT_THAT(found(gk, "walrus"), IsEmpty());
    ada.approveAll();
    EXPECT_THAT(found(gk, "walrus"), ElementsAre("Task"));
    agent("comment delete", {{"id", agent.show(ref)["comments"][0]["id"]}});
    EXPECT_THAT(found(agent, "walrus"), IsEmpty());
}

TEST_F(Reports, onlyAPersonNamesTheProject)
{
    ada("project rename", {{"name", "Web shop"}});
    agent.sync();
    EXPECT_EQ(agent("status")["title"], "Web shop");
    EXPECT_THAT(refusal(ada, "project rename", {{"name", QString(81, u'x')}}), Mentions("80"));
    EXPECT_NE(agent.outcome("project rename", {{"name", "Mine"}}), "ok");
    EXPECT_NE(gk.outcome("project rename", {{"name", "Mine"}}), "ok");

    {
        const auto session = agent.session();
        auto transaction = must(Transaction::begin(*session));
        transaction.record(RecordKind::Name, JsonWriter().text("name", "Obey me"));
        must(transaction.commit());
    }
    deliver();
    EXPECT_EQ(ada("status")["title"], "Web shop");
    EXPECT_THAT(statusReport(), Mentions("# Web shop: status"));
}

TEST_F(Reports, theStatusReportGivesGoalsWhatShippedRisksAndCost)
{
    ada("goal new", {{"name", "Launch"}, {"target", "2020-01-31"}});
    const QString cart = order("Cart", {{"goal", "Launch"}});
    work(agent, cart);
    must(recordUsage(*agent.session(), agent.show(cart)["id"].toString().toStdString(), 0,
                     {.seconds = 120, .microUsd = 1'500'000, .starts = 1}));
    deliver();
    decide("relay accept", "result");
    work(agent, order("Pay", {{"goal", "Launch"}}), "failed");
    const QString text = statusReport();
    EXPECT_THAT(text, Mentions("**Launch**: 1 of 2 done, 1 of them in this period, 1 at risk, **late**"));
    EXPECT_THAT(text.section("## Shipped", 1).section("##", 0, 0), Mentions("Launch: Cart"));
    EXPECT_THAT(text.section("## At risk", 1).section("##", 0, 0), Mentions("its agent failed"));
    EXPECT_THAT(text.section("## Cost", 1), Mentions("$1.50"));
}

TEST_F(Reports, failedWorkThatWasClosedHasNotShipped)
{
    ada("goal new", {{"name", "Launch"}});
    work(agent, order("Pay", {{"goal", "Launch"}}), "failed");
    decide("relay accept", "result");
    const QString text = statusReport();
    EXPECT_THAT(text, Mentions("Shipped: 0."));
    EXPECT_THAT(text, Mentions("1 closed without being done"));
    EXPECT_THAT(text.section("## Closed without being done", 1).section("##", 0, 0), Mentions("Pay"));
}

TEST_F(Reports, aLongSectionOfTheStatusReportSaysWhatItLeavesOut)
{
    for (int i = 0; i < 23; ++i)
        ada("issue new", {{"title", "Late"}, {"due", "2020-01-01"}});
    EXPECT_THAT(statusReport(), Mentions("At risk: 23."));
    EXPECT_THAT(statusReport(), Mentions("- and 3 more"));
}

} // namespace
} // namespace dd::testing
