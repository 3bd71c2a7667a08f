#include "core/testing.h"

#include <thread>

namespace dd::testing {
namespace {

class Work : public Gate
{
protected:
    /// Runs an operation as if so many hours had passed.
    static Reply later(int hours, const User &user, std::string_view operation,
                       const QJsonObject &arguments = {})
    {
        SessionOptions options = user.options();
        options.clock.now = [hours] { return Clock::system().now() + hours * DayMs / 24; };
        return invoke(*must(Session::open(options)), operation, arguments);
    }

    QJsonValue stateAfter(int hours) const
    {
        return rowWith(must(later(hours, ada, "agents")), "name", "builder")["state"];
    }
    static QStringList ready(const User &user) { return column(user("ready"), "title"); }
    static QStringList arrivals(const User &user)
    {
        return column(user("wait", {{"timeout", 0}})["arrived"], "kind");
    }
    static std::string link(const User &user, const QString &from, const char *kind, const QString &to)
    {
        return user.outcome("issue link", {{"ref", from}, {"kind", kind}, {"target", to}});
    }
};

TEST_F(Work, ofEightRacersOneIsConfirmedAndTheRestLearnWho)
{
    const QString ref = task();
    std::vector<User> racers;
    racers.reserve(8);
    for (int i = 0; i < 8; ++i)
        racers.emplace_back(world.machine("racer" + QString::number(i))).sync();
    std::vector<Outcome> outcomes(racers.size());
    std::vector<std::thread> threads;
    threads.reserve(racers.size());
    for (std::size_t i = 0; i < racers.size(); ++i)
        threads.emplace_back([&, i] { outcomes[i] = racers[i].cli({"issue", "claim", ref, "--json"}); });
    for (auto &thread : threads)
        thread.join();

    ASSERT_EQ(std::ranges::count(outcomes, 0, &Outcome::status), 1);
    const QJsonObject won = parseJsonObject(viewOf(std::ranges::find(outcomes, 0, &Outcome::status)->output));
    EXPECT_EQ(won["confirmed"], true);
    EXPECT_EQ(std::ranges::count(outcomes, 4, &Outcome::status), 7);
    for (const Outcome &outcome : outcomes)
        EXPECT_THAT(outcome.output, Mentions(won["holder"].toString()));
    ada.sync();
    EXPECT_EQ(ada.show(ref)["assignees"], QJsonArray{won["holder"]});
    EXPECT_THAT(ready(ada), IsEmpty());
    EXPECT_THAT(compactJson(gk.show(ref)), Not(Mentions("racer")));
}

TEST_F(Work, anOfflineClaimIsProvisionalUntilASyncConfirmsOrLosesIt)
{
    const QString kept = task("Kept");
    const QString lost = task("Lost");
    const User rival = world.enrol(ada, "rival");
    QDir().rename(world.remote(), world.path("away"));
    EXPECT_EQ(agent("issue claim", {{"ref", kept}})["confirmed"], false);
    agent("issue claim", {{"ref", lost}});
    EXPECT_EQ(agent.show(kept)["claim"], "provisional");
    QDir().rename(world.path("away"), world.remote());
    rival("issue claim", {{"ref", lost}});

    EXPECT_EQ(agent.sync()["lostClaims"], QJsonArray({QJsonObject{{"issue", lost}, {"by", "rival"}}}));
    EXPECT_EQ(agent.show(kept)["claim"], "confirmed");
    EXPECT_EQ(agent.show(lost)["holder"], "rival");
    EXPECT_EQ(rival.outcome("issue claim", {{"ref", kept}}), "claimed");
}

TEST_F(Work, silenceShowsAsStaleAnyWriteRenewsAndAReplacedAgentIsTold)
{
    const QString ref = task();
    const User rival = world.enrol(ada, "rival");
    EXPECT_EQ(stateAfter(0), "idle");
    agent("issue claim", {{"ref", ref}});
    ada.sync();
    EXPECT_EQ(stateAfter(1), "working");
    EXPECT_EQ(stateAfter(3), "stale");
    must(later(2, agent, "issue new", {{"title", "Any write"}}));
    deliver();
    EXPECT_EQ(stateAfter(3), "working");
    EXPECT_EQ(later(3, rival, "issue claim", {{"ref", ref}}).error().code, ErrorCode::Claimed);

    EXPECT_EQ(must(later(5, rival, "issue claim", {{"ref", ref}}))["holder"], "rival");
    EXPECT_THAT(arrivals(agent), Contains("claim lost"));
    EXPECT_THAT(agent("issue comment", {{"ref", ref}, {"text", "Still here"}})["warning"].toString(),
                Mentions("rival took it"));
    EXPECT_EQ(agent.show(ref)["assignees"], QJsonArray{"rival"});
}

TEST_F(Work, onlyItsHolderOrAPersonReleasesAClaim)
{
    const QString ref = task();
    const User rival = world.enrol(ada, "rival");
    agent("issue claim", {{"ref", ref}});
    rival.sync();
    EXPECT_EQ(rival.outcome("issue release", {{"ref", ref}}), "claimed");
    EXPECT_TRUE(agent("issue release", {{"ref", ref}})["holder"].isNull());
    agent.sync();
    rival("issue claim", {{"ref", ref}});
    ada.sync();
    ada("issue release", {{"ref", ref}});
    EXPECT_EQ(rival.sync()["lostClaims"][0]["by"], "Ada");
    EXPECT_THAT(ready(rival), ElementsAre("Task"));
}

TEST_F(Work, reportsAndQuestionsNeedAPersonAndKeepTheClaimAlive)
{
    const QString ref = task();
    agent("issue claim", {{"ref", ref}});
    agent("ask", {{"ref", ref}, {"text", "Which colour?"}});
    deliver();
    EXPECT_EQ(ada.relay("colour")["attention"], "question");
    EXPECT_EQ(ada("status")["needsPerson"], 1);
    EXPECT_EQ(stateAfter(9), "waiting");
    ada.comment(ref, "Blue");
    ada.approveAll();
    EXPECT_EQ(stateAfter(0), "working");

    agent.sync();
    agent("issue move", {{"ref", ref}, {"lane", "Done"}});
    agent("report", {{"ref", ref}, {"text", "It is blue"}});
    deliver();
    EXPECT_EQ(stateAfter(0), "waiting");
    ada.approveAll();
    EXPECT_EQ(stateAfter(0), "done");
}

TEST_F(Work, waitTellsEachArrivalOnceAndWakesTheGatekeeperOnlyForClearedOnes)
{
    const QString ref =
        gk("issue new", {{"title", "Order"}, {"assignee", QJsonArray{"builder"}}})["ref"].toString();
    const QString other = task("Somebody else's");
    arrivals(agent);
    ada.comment(other, "Not for it");
    std::thread approver([this] { ada.approveAll(); });
    const QJsonValue woken = agent("wait", {{"timeout", 120}});
    approver.join();
    EXPECT_THAT(column(woken["arrived"], "kind"), ElementsAre("add.issue.assignee"));
    EXPECT_EQ(agent("wait", {{"timeout", 0}})["timedOut"], true);
    EXPECT_THAT(arrivals(gk), Contains("draft approved"));

    report(ref, "Done");
    EXPECT_THAT(arrivals(gk), IsEmpty());
    ada.approveAll();
    EXPECT_EQ(gk("wait", {{"timeout", 0}})["arrived"][0]["text"], "Done");
    EXPECT_THAT(arrivals(agent), ElementsAre("approved"));
}

TEST_F(Work, aBlockingCycleIsRefusedWhenWrittenAndToleratedWhenMerged)
{
    const QString a = task("A");
    const QString b = task("B");
    const QString c = task("C");
    EXPECT_EQ(link(ada, a, "blocks", b), "ok");
    EXPECT_EQ(link(ada, b, "blocks", c), "ok");
    EXPECT_EQ(link(ada, c, "blocks", a), "cycle");
    EXPECT_EQ(link(gk, c, "blocks", a), "cycle");
    EXPECT_EQ(link(ada, a, "relates", a), "self-link");
    EXPECT_THAT(ready(ada), ElementsAre("A"));

    EXPECT_EQ(link(agent, c, "blocks", a), "ok");
    deliver();
    EXPECT_THAT(ready(ada), IsEmpty());
    EXPECT_THAT(ready(gk), ElementsAre("A"));
    ada.decide("relay approve", "blocks");
    EXPECT_THAT(ready(gk), IsEmpty());
    EXPECT_EQ(gk.show(c)["links"][0]["target"], a);

    must(later(-48, ada, "issue link", {{"ref", c}, {"kind", "blocks"}, {"target", a}, {"remove", true}}));
    ada("issue close", {{"ref", a}});
    EXPECT_THAT(ready(ada), ElementsAre("B"));
    EXPECT_THAT(ada.show(c)["links"].toArray(), IsEmpty());
}

TEST_F(Work, notesPassTheGateAndSupersedeEachOther)
{
    const QString ref = task("Speed up the deploy");
    const QJsonValue old = agent("remember", {{"title", "Deploys need the VPN"}, {"link", QJsonArray{ref}}});
    EXPECT_EQ(old["board"], "Memory");
    agent("remember", {{"title", "Deploys go through the bastion"}, {"supersedes", old["ref"]}});
    deliver();
    const auto notes = [](const User &user, bool all) {
        return column(user("recall", {{"query", "deploying"}, {"notes", true}, {"all", all}}), "title");
    };
    EXPECT_THAT(notes(ada, false), ElementsAre("Deploys go through the bastion"));
    EXPECT_EQ(notes(ada, true).size(), 2);
    EXPECT_THAT(ready(ada), ElementsAre("Speed up the deploy"));
    EXPECT_THAT(notes(gk, true), IsEmpty());
    ada.approveAll();
    EXPECT_THAT(notes(gk, false), ElementsAre("Deploys go through the bastion"));

    gk("remember", {{"title", "Never deploy on Fridays"}, {"link", QJsonArray{ref}}});
    ada.approveAll();
    EXPECT_EQ(ada("board list").toArray().size(), 3);
    EXPECT_THAT(column(gk("brief", {{"ref", ref}})["notes"], "title"),
                ElementsAre("Never deploy on Fridays", "Deploys go through the bastion"));
}

TEST_F(Work, recallRanksRareWordsAndTitlesFirstInAnyScript)
{
    for (const char *title : {"検索結果の並び順を直す", "Größe der Anhänge", "Ошибка ВХОДА", "إصلاح الفاتورة",
                              "ค้นหาสินค้า", "Café menu", "The cache is slow", "The login is slow"})
        ada.file(title);
    ada.comment(ada.file("Other"), "The cache is mentioned here, among a number of other words");
    const auto found = [&](const char *query) { return column(ada("recall", {{"query", query}}), "title"); };
    for (const auto &[query, title] :
         std::map<const char *, const char *>{{"並び順", "検索結果の並び順を直す"},
                                              {"GROSSE", "Größe der Anhänge"},
                                              {"входа", "Ошибка ВХОДА"},
                                              {"الفاتورة", "إصلاح الفاتورة"},
                                              {"สินค้า", "ค้นหาสินค้า"},
                                              {"cafe", "Café menu"}})
        EXPECT_THAT(found(query), ElementsAre(title));
    EXPECT_THAT(found("slow cache"), ElementsAre("The cache is slow", "The login is slow", "Other"));
    EXPECT_EQ(ada("recall", {{"query", "mentioned"}})[0]["kind"], "comment");
    EXPECT_THAT(found("?!"), IsEmpty());
}

TEST_F(Work, aBriefHasEveryPartAndStaysWithinItsBudget)
{
    ada("lane new", {{"title", "Review"}, {"body", "Name the branch"}});
    const QString ref =
        ada("issue new", {{"title", "Task"}, {"lane", "Review"}, {"body", QString(15'000, u'検')}})["ref"]
            .toString();
    link(ada, ada.file("Epic"), "parent-of", ref);
    link(ada, ada.file("Blocker"), "blocks", ref);
    for (int i = 0; i < 12; ++i)
        ada.comment(ref, "Report " + QString::number(i) + QString(3000, u'"'));
    for (const int budget : {1500, 6000, 20'000})
        EXPECT_LE(compactJson(ada("brief", {{"ref", ref}, {"budget", budget}})).size(), budget);
    const QJsonValue brief = ada("brief", {{"ref", ref}});
    EXPECT_EQ(brief["conventions"][0]["text"], "Name the branch");
    EXPECT_EQ(brief["parent"]["title"], "Epic");
    EXPECT_EQ(brief["blockers"][0]["title"], "Blocker");
    EXPECT_TRUE(brief["reports"][0]["text"].toString().startsWith("Report 11"));
    EXPECT_EQ(brief["reports"][0]["author"], "Ada");
    EXPECT_TRUE(brief["cut"].isString());
}

TEST_F(Work, aSandboxKitRefusesWhatItCannotConfineAndEditsNoFile)
{
    const QString url = "https://git.example.org/acme/workflow.git";
    EXPECT_EQ(ada.outcome("sandbox", {{"name", "a"}}), "bad-url");
    for (const char *bad :
         {"git@example.org:acme/app.git", "https://example.org/acme/*", "https://u:p@example.org/a",
          "https://example.org/a/../b", "https://example.org/a\"}"})
        EXPECT_EQ(ada.outcome("sandbox", {{"name", "a"}, {"url", url}, {"push", QJsonArray{bad}}}), "bad-url")
            << bad;
    writeFile(world.path("kit/instructions.md"), "mine");
    EXPECT_EQ(ada.outcome("sandbox", {{"name", "a"}, {"url", url}, {"out", world.path("kit")}}), "bad-path");
    EXPECT_THAT(QDir(world.path("kit")).entryList(QDir::Files), ElementsAre("instructions.md"));
    EXPECT_THAT(rowWith(ada("sandbox", {{"name", "gk"}})["files"], "name", "settings")["content"].toString(),
                Mentions("\"Bash\""));
}

TEST_F(Work, eachShellCompletesCommandsOptionsAndChoices)
{
    const auto complete = [&](const QString &shell, const QString &script) {
        Command command{.program = shell, .arguments = {"-c", script}};
        command.environment.insert("PATH", QCoreApplication::applicationDirPath() + u':' +
                                               qEnvironmentVariable("PATH"));
        return must(runCommand(command)).output.simplified();
    };
    EXPECT_EQ(complete("bash", "source <(deaddrop completion bash); COMP_WORDS=(deaddrop -C x issue cl); "
                               "COMP_CWORD=4; _deaddrop deaddrop; echo ${COMPREPLY[*]}"),
              "claim close");
    EXPECT_EQ(complete("fish", "deaddrop completion fish | source; complete -C 'deaddrop issue link ABC d'"),
              "discovered-from duplicates");
    EXPECT_EQ(
        complete("fish", "deaddrop completion fish | source; complete -C 'deaddrop member add x --role a'"),
        "agent approver auditor");
    EXPECT_EQ(complete("zsh", "compdef() { :; }; compadd() { print -- ${@:2}; }; source <(deaddrop "
                              "completion zsh); words=(deaddrop wait --t); CURRENT=3; _deaddrop"),
              "--timeout");
}

} // namespace
} // namespace dd::testing
