#include "base/files.h"
#include "board/connections.h"
#include "core/testing.h"
#include "support/coderepo.h"
#include "support/daemon.h"
#include "support/httpserver.h"

#include <QDirIterator>

#include <sys/stat.h>

namespace dd::testing {

namespace {

class Mirrors : public ::testing::Test
{
protected:
    QJsonValue link(const QString &address, QJsonObject options = {}) const
    {
        options["address"] = address;
        const QJsonArray rows = ada("repo add", options).toArray();
        return rows.last();
    }
    QJsonValue fetch() const { return ada("repo fetch")[0]; }
    QString refusal(const QString &address) const
    {
        const Reply reply = ada.attempt("repo add", {{"address", address}});
        return reply ? "it was linked" : reply.error().text();
    }
    static int checkedCommits(const QJsonValue &row)
    {
        git(row["mirror"].toString(), {"fsck", "--strict", "--no-dangling"});
        const int count = git(row["mirror"].toString(), {"rev-list", "--count", "--branches"}).toInt();
        EXPECT_EQ(row["commits"].toInt(), count);
        return count;
    }

    World world;
    User ada = world.found();
    CodeRepo api{world.path("api.git")};
};

class MirrorTransports : public Mirrors, public ::testing::WithParamInterface<const char *>
{
protected:
    QString address()
    {
        const std::string_view kind = GetParam();
        if (kind == "git")
            return "git://" + (m_daemon = gitDaemon(world.path("")))->address() + "/api.git";
        if (kind == "http")
            return m_http
                .emplace([this](const HttpRequest &request) { return serveGit(world.path(""), request); })
                .url("api.git");
        return kind == "ssh" ? m_ssh.emplace(world.path("ssh")).url(api.path()) : api.path();
    }

private:
    std::unique_ptr<Daemon> m_daemon;
    std::optional<HttpServer> m_http;
    std::optional<SshServer> m_ssh;
};

INSTANTIATE_TEST_SUITE_P(Each, MirrorTransports, ::testing::Values("folder", "git", "http", "ssh"),
                         [](const auto &info) { return info.param; });

TEST_P(MirrorTransports, passFsckAfterRefreshDeepeningAndAForcedPush)
{
    api.grow(30);
    const QJsonValue first = link(address(), {{"depth", 5}});
    EXPECT_EQ(checkedCommits(first), 5);
    EXPECT_EQ(first["label"], "api");
    EXPECT_TRUE(first["error"].isNull());
    EXPECT_FALSE(QFile::exists(first["mirror"].toString() + "/hooks"));

    api.grow(2);
    api.commit("On a branch", {{"b", "b"}}, "agent/work");
    EXPECT_EQ(checkedCommits(fetch()), 8);
    EXPECT_EQ(checkedCommits(ada("repo deepen", {{"repo", "api"}, {"by", 10}})), 18);

    api.run({"update-ref", "refs/heads/agent/work", "main~3"});
    const QString rewritten = api.commit("Rewritten", {{"b", "c"}}, "agent/work");
    const QJsonValue forced = fetch();
    EXPECT_GE(checkedCommits(forced), 18);
    EXPECT_THAT(column(forced["forcedPushes"], "to"), ElementsAre(rewritten));
    EXPECT_THAT(column(ada("commit list"), "subject"), Not(Contains("On a branch")));

    // More new commits than the depth is no forced push, and none of them is missed.
    api.grow(40);
    api.run({"branch", "-D", "agent/work"});
    const QJsonValue grown = fetch();
    EXPECT_GE(checkedCommits(grown), 57);
    EXPECT_EQ(grown["forcedPushes"].toArray().size(), 1);
    EXPECT_EQ(checkedCommits(ada("repo deepen", {{"repo", "api"}, {"all", true}})), 72);
}

TEST_P(MirrorTransports, refuseABlobThatInflatesHugely)
{
    api.commit("Fine", {{"a", "a"}});
    link(address());
    api.commit("Bomb", {{"zeros", QByteArray(140 << 20, '\0')}});
    const QJsonValue row = fetch();
    EXPECT_THAT(row["error"].toString(), Mentions("over 128 MiB"));
    EXPECT_EQ(checkedCommits(row), 1);
}

TEST_F(Mirrors, historyCoversTheWindowAndTheDefaultBranchCanStandAlone)
{
    api.setClock(QDateTime::currentSecsSinceEpoch() - 86400 * 400);
    api.grow(300);
    api.setClock(QDateTime::currentSecsSinceEpoch());
    api.grow(60);
    api.commit("Aside", {{"b", "b"}}, "side");
    EXPECT_EQ(checkedCommits(link(api.path(), {{"branches", "default"}})), 200);
    ada("repo edit", {{"repo", "api"},
                      {"branches", "all"},
                      {"since", QDate::currentDate().addDays(-3).toString(Qt::ISODate)}});
    fetch();
    EXPECT_EQ(ada("commit list", {{"repo", "api"}}).toArray().size(), 61);
}

TEST_F(Mirrors, anAgentsAddressIsNotFetchedUntilApprovedAndItCannotHideOne)
{
    std::atomic<int> requests = 0;
    const HttpServer server([&](const HttpRequest &request) {
        ++requests;
        return serveGit(world.path(""), request);
    });
    api.grow(1);
    const User agent = world.enrol(ada, "builder");
    agent("repo add", {{"address", server.url("api.git")}});
    agent.sync();
    ada.sync();
    EXPECT_EQ(fetch()["errorCode"], "not-approved");
    EXPECT_EQ(agent.outcome("repo allow", {{"repo", "api"}}), "not-allowed");
    EXPECT_EQ(requests, 0);
    EXPECT_TRUE(ada.relay("api.git")["urgent"].toBool());

    ada.approveAll();
    EXPECT_EQ(fetch()["commits"], 1);
    agent.sync();
    agent("repo remove", {{"repo", "api"}});
    agent.sync();
    ada.sync();
    EXPECT_EQ(fetch()["commits"], 1);
    const QString mirror = fetch()["mirror"].toString();
    ada("repo remove", {{"repo", "api"}});
    EXPECT_THAT(ada("repo list").toArray(), IsEmpty());
    EXPECT_FALSE(QFile::exists(mirror));
    EXPECT_EQ(ada.as("gk").outcome("repo list"), "not-allowed");
}

TEST_F(Mirrors, hostileAddressesAreRefusedAndAPathIsNeverTakenFromTheLog)
{
    for (const char *url : {"ext::sh -c touch% x", "-oProxyCommand=x", "ssh://-oProxyCommand=x/a", "git@-x:a",
                            "git@h:-a", "https://u:p@h/a", "https://u@h/a", "https://h/a#b", "https://h/a?b",
                            "https://h%41/a", "https://h\\a", "https:///a", "fd::3", "ftp://h/a",
                            "https://h/a\nb", "https://h/é", "file:///a", "/a"})
        EXPECT_FALSE(checkRepoUrl(url)) << url;
    for (const char *url : {"HTTPS://Git.Example.org/Acme/Widget-API.git/", "git@example.org:acme/tools.git",
                            "ssh://git@[::1]:22/a", "git://h:9418/a"})
        EXPECT_TRUE(checkRepoUrl(url)) << url;
    EXPECT_THAT(refusal("https://me:hunter2@127.0.0.1:1/a"),
                ::testing::AllOf(Mentions("password"), Not(Mentions("hunter2"))));

    api.grow(1);
    const Pusher pusher = world.pusher();
    pusher.append("events/x.jsonl",
                  eventLine("connect.repo", R"({"url":")" + api.path().toUtf8() + "\"}", edgeOf(ada)));
    pusher.push();
    ada.sync();
    ada.approveAll();
    EXPECT_EQ(fetch()["errorCode"], "bad-remote");
    EXPECT_EQ(ada.outcome("repo allow", {{"repo", "api"}}), "bad-remote");
}

TEST_F(Mirrors, nothingInALinkedFolderOrAFolderRemoteIsRun)
{
    const QString markers = world.path("markers");
    const QString work = world.path("work");
    QDir().mkpath(markers);
    const QString ref = ada.file("Task");
    api.commit("Start", {{".gitattributes", "* filter=x diff=x merge=x\n"}, {"a.txt", "one\n"}});
    api.commit(ref + " Change", {{"a.txt", "two\n"}});
    git({}, {"clone", "--quiet", api.path(), work});
    const auto script = [&](const QString &path) {
        writeFile(path, ("#!/bin/sh\ntouch " + markers + u'/' + QFileInfo(path).fileName() + u'\n').toUtf8());
        QFile::setPermissions(path, QFile::ReadOwner | QFile::ExeOwner | QFile::WriteOwner);
        return path;
    };
    const QString included = world.path("included");
    for (const QString &key :
         QString("core.fsmonitor filter.x.clean filter.x.smudge filter.y.process diff.external "
                 "diff.x.command diff.x.textconv interactive.diffFilter merge.x.driver "
                 "gpg.program gpg.ssh.program gpg.ssh.defaultKeyCommand core.sshCommand core.gitProxy "
                 "core.askPass credential.helper remote.origin.uploadpack "
                 "remote.origin.receivepack core.alternateRefsCommand core.pager pager.log core.editor "
                 "sequence.editor difftool.x.cmd mergetool.x.cmd trailer.x.cmd "
                 "gc.recentObjectsHook hook.x.command uploadpack.packObjectsHook")
             .split(u' '))
        git({}, {"config", "--file", included, key, script(world.path("scripts/" + key))});
    writeFile(included,
              ("[alias]\nx = !" + script(world.path("scripts/alias")) + "\n[submodule \"x\"]\nupdate = !" +
               script(world.path("scripts/submodule")) +
               "\n[url \"ext::" + script(world.path("scripts/ext")) +
               " \"]\ninsteadOf = /nowhere\npushInsteadOf = /nowhere\n[protocol \"ext\"]\nallow = always\n"
               "[log]\nshowSignature = true\n[commit]\ngpgSign = true\n[remote \"origin\"]\npromisor = "
               "true\n[init]\ntemplateDir = " +
               world.path("scripts") + u'\n')
                  .toUtf8(),
              true);
    for (const QString &gitDir : {work + "/.git", world.remote()}) {
        writeFile(gitDir + "/config",
                  readSmallFile(included) +
                      ("[include]\npath = " + included + "\n[includeIf \"gitdir:/\"]\npath = " + included +
                       "\n[core]\nhooksPath = " + gitDir + "/hooks\n")
                          .toUtf8(),
                  true);
        writeFile(gitDir + "/info/attributes", "* filter=x diff=x\n");
        for (const char *hook :
             {"pre-receive", "update", "post-receive", "post-update", "reference-transaction",
              "post-checkout", "pre-auto-gc", "post-index-change"})
            script(gitDir + "/hooks/" + hook);
    }

    link(work);
    ada.sync();
    fetch();
    EXPECT_THAT(ada("diff", {{"ref", ref}})["files"][0]["patch"].toString(), Mentions("-one\n+two\n"));
    EXPECT_THAT(QDir(markers).entryList(QDir::Files), IsEmpty());

    writeFile(work + "/a.txt", "new\n");
    for (const QString command : {"status", "diff", "log -p", "branch other", "fetch"})
        must(runCommand({.program = "git", .arguments = command.split(u' '), .folder = work}));
    api.run({"push", "--quiet", world.remote(), "main"});
    EXPECT_THAT(
        QDir(markers).entryList(QDir::Files),
        ::testing::IsSupersetOf({"core.fsmonitor", "filter.x.clean", "diff.x.textconv",
                                 "reference-transaction", "remote.origin.uploadpack", "pre-receive"}));
}

TEST_F(Mirrors, foldersThatPointElsewhereOrCannotBeReadSayWhy)
{
    api.commit("Secret", {{"key", "secret"}});
    int count = 0;
    const auto variant = [&](const std::function<void(const QString &)> &spoil) {
        const QString copy = world.path("copy" + QString::number(++count));
        copyFolder(api.path(), copy);
        spoil(copy);
        return refusal(copy);
    };
    const auto fifo = [](const QString &path) {
        QDir().mkpath(QFileInfo(path).path());
        QFile::remove(path);
        ASSERT_EQ(::mkfifo(qPrintable(path), 0600), 0);
    };
    const auto emptied = [](const QString &copy) { QDir(copy + "/objects").removeRecursively(); };
    const QString loose = "/objects/" + QString(api.run({"rev-parse", "main:key"})).insert(2, u'/');
    EXPECT_THAT(variant([&](const QString &copy) {
                    emptied(copy);
                    writeFile(copy + "/objects/info/alternates", (api.path() + "/objects").toUtf8());
                }),
                Mentions("alternates"));
    EXPECT_THAT(variant([&](const QString &copy) {
                    emptied(copy);
                    QFile::link(api.path() + "/objects", copy + "/objects");
                }),
                Mentions("is a link"));
    EXPECT_THAT(variant([&](const QString &copy) {
                    QFile::remove(copy + loose);
                    QFile::link(api.path() + loose, copy + loose);
                }),
                Mentions("is a link"));
    EXPECT_THAT(variant([&](const QString &copy) { fifo(copy + loose); }), Mentions("special file"));
    EXPECT_THAT(variant([&](const QString &copy) { fifo(copy + "/objects/pack/multi-pack-index"); }),
                Mentions("special file"));
    EXPECT_THAT(
        variant([&](const QString &copy) { writeFile(copy + "/.git", "gitdir: " + api.path().toUtf8()); }),
        Mentions("points outside"));
    EXPECT_THAT(variant([&](const QString &copy) { writeFile(copy + "/commondir", api.path().toUtf8()); }),
                Mentions("points outside"));
    EXPECT_THAT(variant([&](const QString &copy) { QDir().mkpath(copy + "/reftable"); }),
                Mentions("reftable"));
    EXPECT_EQ(variant([&](const QString &copy) {
                  fifo(copy + "/config");
                  fifo(copy + "/refs/heads/pipe");
              }),
              "it was linked");
    git({}, {"init", "--quiet", "--object-format=sha256", world.path("wide")});
    EXPECT_THAT(refusal(world.path("wide")), Mentions("SHA-256"));
    EXPECT_THAT(refusal(world.path("")), Mentions("not a Git repository"));
    EXPECT_EQ(ada("repo list").toArray().size(), 1);
}

TEST_F(Mirrors, hostileRefNamesPathsAndTreesAreOnlyEverText)
{
    const QString ref = ada.file("Task");
    const QByteArray start = api.commit("Start", {{"a", "a"}}).toUtf8();
    const auto object = [&](const char *type, const QByteArray &bytes) {
        return api.run({"hash-object", "-w", "--literally", "--stdin", "-t", type}, bytes);
    };
    const auto entry = [](const QByteArray &head, const QByteArray &id) {
        return head + '\0' + QByteArray::fromHex(id);
    };
    const QByteArray blob = object("blob", "x\n");
    // Ten levels of ten stand for ten billion paths.
    QByteArray bomb = object("tree", entry("100644 f", blob));
    for (int level = 0; level < 10; ++level) {
        QByteArray tree;
        for (int i = 0; i < 10; ++i)
            tree += entry("40000 d" + QByteArray::number(i), bomb);
        bomb = object("tree", tree);
    }
    const QByteArray tree = object("tree", entry("100644 ../../escape", blob) +
                                               entry("100644 \033[2Jname", blob) + entry("40000 z", bomb));
    const QByteArray tip = api.run({"commit-tree", tree, "-p", start, "-m", ref + " \033]0;title\007"});
    writeFile(api.path() + "/packed-refs", tip + " refs/heads/../../../escape\n" + tip +
                                               " refs/heads/--upload-pack=x\n" + tip + " refs/heads/fine\n");

    EXPECT_EQ(link(api.path())["skippedBranches"], 2);
    const Outcome shown = ada.cli({"diff", ref});
    EXPECT_THAT(shown.output, ::testing::AllOf(Mentions("../../escape"), Mentions("Too many files"),
                                               Not(Mentions("\033"))));
    EXPECT_FALSE(
        QDirIterator(world.path(""), {"escape"}, QDir::AllEntries, QDirIterator::Subdirectories).hasNext());
}

TEST_F(Mirrors, aDamagedMirrorIsRebuiltAndRemovingALinkLeavesTheRepository)
{
    api.grow(4);
    QFile::link(api.path(), world.path("shortcut"));
    const QString mirror = link(world.path("shortcut"))["mirror"].toString();
    const QString base = mirror.chopped(4);
    for (const QString &file :
         {base + ".json", base + ".commits", mirror + "/HEAD", mirror + "/config", mirror + "/packed-refs"}) {
        writeFile(file, "garbled");
        EXPECT_EQ(checkedCommits(fetch()), 4) << file.toStdString();
    }
    writeFile(QDir(mirror + "/objects/pack").entryInfoList({"*.pack"}).first().filePath(), "cut");
    EXPECT_EQ(checkedCommits(fetch()), 4);

    QDir().rename(api.path(), world.path("away"));
    EXPECT_EQ(ada.cli({"repo", "fetch"}).status, 5);
    EXPECT_EQ(ada("repo list")[0]["commits"], 4);
    QDir().rename(world.path("away"), api.path());
    ada("repo remove", {{"repo", world.path("shortcut")}});
    EXPECT_FALSE(QFile::exists(mirror));
    EXPECT_EQ(api.run({"rev-list", "--count", "main"}), "4");
}

} // namespace

} // namespace dd::testing
