#include "base/files.h"
#include "core/testing.h"
#include "support/coderepo.h"

#include <random>

namespace dd::testing {

namespace {

class Reviewing : public Gate
{
protected:
    void SetUp() override
    {
        api.commit("Start", {{"net.cpp", "one\ntwo\nthree\n"},
                             {"old.py", poem},
                             {"tests/test_pay.py", "def test_pay():\n    pass\n"}});
        ada("repo add", {{"address", api.path()}});
    }
    QJsonValue commits(const QString &issue) const
    {
        ada("repo fetch");
        return ada("issue commits", {{"ref", issue}});
    }
    QJsonValue changed(const QString &subject) const
    {
        ada("repo fetch");
        return ada("diff", {{"ref", subject}})["files"];
    }

    const QByteArray poem =
        "alpha = 1\nbeta = 2\ngamma = 3\ndelta = 4\nepsilon = 5\nzeta = 6\neta = 7\ntheta = 8\niota = 9\n";
    CodeRepo api{world.path("api.git")};
    QString ref = task();
};

TEST_F(Reviewing, commitsAreFoundByEitherFormOnAnyBranchOfAnyRepository)
{
    api.commit(ref.toLower() + " By subject", {{"a", "a"}});
    api.commit("By trailer\n\n  epiq-REF: ZZZZZZZ, " + ref + "\nMore.", {{"b", "b"}}, "work");
    const QString stray = api.commit("Unlike " + ref, {{"c", "c"}});
    git(ada.clone, {"commit", "--quiet", "--allow-empty", "--message", ref + " Local"});
    git(agent.clone, {"commit", "--quiet", "--allow-empty", "--message", ref + " Pushed"});
    git(agent.clone, {"push", "--quiet", "origin", "HEAD:refs/heads/notes"});

    const QJsonValue found = commits(ref);
    EXPECT_EQ(found.toArray().size(), 4);
    EXPECT_EQ(rowWith(found, "subject", "By subject")["merged"], true);
    EXPECT_EQ(rowWith(found, "subject", "By trailer")["merged"], false);
    EXPECT_EQ(rowWith(found, "subject", "Pushed")["repo"], "workflow");
    EXPECT_THAT(column(ada("commit list", {{"untracked", true}}), "subject"),
                UnorderedElementsAre("Start", "Unlike " + ref));

    ada("commit attach", {{"sha", stray.left(8)}, {"ref", ref}});
    EXPECT_THAT(column(commits(ref), "sha"), Contains(stray));
    ada("commit attach", {{"sha", stray}, {"ref", ref}, {"remove", true}});
    EXPECT_THAT(column(commits(ref), "sha"), Not(Contains(stray)));
}

TEST_F(Reviewing, subjectsLinkInTheFormsThatModelsWrite)
{
    const QStringList subjects{
        ref + ": Colon",           u'[' + ref + "] Brackets", "Parentheses (" + ref + u')',
        "fix(" + ref + "): Scope", "fix: " + ref + " Type",   u'#' + ref + " Hash"};
    for (const QString &subject : subjects + QStringList{ref + "X Longer", ref + "-2 Suffixed"})
        api.commit(subject, {{"a", subject.toUtf8()}});
    EXPECT_THAT(column(commits(ref), "subject"), ::testing::UnorderedElementsAreArray(subjects));
}

TEST_F(Reviewing, anAmbiguousRefIsFlaggedAndSettledByHand)
{
    const QJsonValue issue = ada.show(ref);
    const QByteArray twin = "01AAAAAAAAAAAAAAAAA" + ref.toUtf8();
    const Pusher pusher = world.pusher();
    pusher.append("events/x.jsonl", eventLine("add.issue",
                                              R"({"id":")" + twin + R"(","name":"Twin","parent":")" +
                                                  issue["laneId"].toString().toUtf8() +
                                                  R"(","rank":"800000000000000000000000"})",
                                              edgeOf(ada)));
    pusher.push();
    ada.sync();
    const QString sha = api.commit(ref + " Whose?", {{"a", "a"}});
    const QString id = issue["id"].toString();
    EXPECT_EQ(commits(id)[0]["ambiguous"], true);
    EXPECT_THAT(changed(id).toArray(), IsEmpty());
    ada("commit attach", {{"sha", sha}, {"ref", id}});
    EXPECT_EQ(commits(id)[0]["ambiguous"], false);
    EXPECT_THAT(commits(twin).toArray(), IsEmpty());
}

TEST_F(Reviewing, aDiffShowsTheNetChangeAndFlagsWhatNeedsALook)
{
    api.commit(ref + " First", {{"net.cpp", "one\n2\nthree\n"},
                                {"scratch", "x"},
                                {".github/workflows/ci.yml", "on: push\n"},
                                {"package.json", "{}\n"}});
    api.commit("Someone else's", {{"other", "o"}});
    api.commit(ref + " Second", {{"net.cpp", "one\n2\nthree\nif (admin\u202e \u2066)"},
                                 {"scratch", {}},
                                 {"old.py", {}},
                                 {"new.py", poem + "kappa = 10\n"},
                                 {"logo.png", QByteArray("\x89PNG\0\0", 6)},
                                 {"dump.sql", QByteArray(3 << 20, 'x')},
                                 {"tests/test_pay.py", {}},
                                 {"a.test.js", "it.skip('x')\n"}});
    const QJsonValue files = changed(ref);
    EXPECT_THAT(column(files, "path"),
                ElementsAre(".github/workflows/ci.yml", "a.test.js", "dump.sql", "logo.png", "net.cpp",
                            "new.py", "package.json", "tests/test_pay.py"));
    const auto file = [&](const char *path) { return rowWith(files, "path", path); };
    EXPECT_EQ(
        file("net.cpp")["patch"],
        "@@ -1,3 +1,4 @@\n one\n-two\n+2\n three\n+if (admin\u202e \u2066)\n\\ No newline at end of file\n");
    EXPECT_EQ(file("new.py")["oldPath"], "old.py");
    EXPECT_EQ(file("logo.png")["kind"], "binary");
    EXPECT_EQ(file("dump.sql")["kind"], "huge");
    for (const auto &[path, flag] : {std::pair{"ci.yml", "ci"},
                                     {"package.json", "dependencies"},
                                     {"test_pay", "test-deleted"},
                                     {"a.test", "test-skipped"},
                                     {"net.cpp", "invisible"}})
        EXPECT_EQ(file(path)["flags"], QJsonValue(QJsonArray{flag})) << path;
    EXPECT_THAT(ada.cli({"diff", ref}).output, Mentions("+if (admin‹U+202E›"));
}

TEST_F(Reviewing, randomEditsGivePatchesThatGitApplies)
{
    std::mt19937 random(5);
    const QString work = world.path("work");
    git({}, {"clone", "--quiet", api.path(), work});
    QByteArrayList lines = QByteArray("one\ntwo\nthree").split('\n');
    for (int round = 0; round < 12; ++round) {
        for (auto edits = 1 + random() % 12; edits > 0; --edits) {
            const auto at = static_cast<qsizetype>(random() % static_cast<unsigned>(lines.size()));
            if (random() % 4 == 0 && lines.size() > 2)
                lines.removeAt(at);
            else
                lines.insert(at, QByteArray::number(static_cast<int>(random() % 50)));
        }
        const QByteArray content = lines.join('\n') + (random() % 3 == 0 ? "" : "\n");
        const QString patch = changed(api.commit("Edit", {{"net.cpp", content}}))[0]["patch"].toString();
        git(work, {"apply", "-"}, "--- a/net.cpp\n+++ b/net.cpp\n" + patch.toUtf8());
        ASSERT_EQ(readSmallFile(work + "/net.cpp"), content);
    }
}

TEST_F(Reviewing, marksLapseWhenAFileChangesAndRemarksAreInEpiqsFormat)
{
    const QString sha =
        api.commit(ref + " Retry", {{"net.cpp", "one\n    while (a > b)\n        wait();\n"}});
    ada("repo fetch");
    ada("review mark", {{"ref", ref}, {"file", "net.cpp"}});
    EXPECT_EQ(changed(ref)[0]["reviewed"], true);

    ada("review comment", {{"ref", ref}, {"file", "net.cpp"}, {"lines", "2-3"}, {"text", "Is a > b?"}});
    EXPECT_THAT(ada.comments(ref),
                ElementsAre("Is a > b?\n\n<!-- "
                            "epiq-diff-comment:{\"filePath\":\"net.cpp\",\"start\":2,\"side\":\"additions\","
                            "\"end\":3,\"endSide\":\"additions\","
                            "\"note\":\"Is a \\u003e b?\",\"sha\":\"" +
                            sha +
                            "\"} -->\n`net.cpp` lines 2-3 (added)\n```\nwhile (a > b)\n    wait();\n```"));
    const QJsonValue filed =
        ada("review file",
            {{"ref", ref}, {"file", "net.cpp"}, {"lines", "2"}, {"removed", true}, {"title", "Why gone?"}});
    EXPECT_THAT(filed["description"].toString(),
                Mentions("\"issueRef\":\"" + ref + "\"} -->\n`net.cpp` line 2 (removed)\n```\ntwo\n```"));
    EXPECT_EQ(
        ada.outcome("review comment", {{"ref", ref}, {"file", "net.cpp"}, {"lines", "9"}, {"text", "x"}}),
        "usage");

    api.commit(ref + " Again", {{"net.cpp", "other\n"}});
    EXPECT_EQ(changed(ref)[0]["reviewed"], false);
}

TEST_F(Reviewing, aLinkedBoardIsReadOnlyAndNeverCleared)
{
    World other;
    const User theirs = other.found();
    const QString foreign = theirs.file("Their task");
    theirs.sync();
    EXPECT_EQ(ada("repo add", {{"address", other.remote()}, {"label", "ops"}})[1]["hasBoard"], true);
    const QJsonValue issue = ada("repo issues", {{"repo", "ops"}})[0];
    EXPECT_EQ(issue["ref"], "ops#" + foreign);
    EXPECT_EQ(issue["trust"], "unverified");
    EXPECT_THAT(ada("commit list", {{"repo", "ops"}}).toArray(), IsEmpty());
    EXPECT_THAT(gk.titles(), ElementsAre("Task"));
}

} // namespace

} // namespace dd::testing
