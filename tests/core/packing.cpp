#include "base/files.h"
#include "base/text.h"
#include "support/httpserver.h"
#include "support/prose.h"
#include "support/world.h"

#include <QDirIterator>

#include <future>
#include <gmock/gmock.h>
#include <sys/stat.h>

namespace dd::testing {

namespace {

class Packing : public ::testing::Test
{
protected:
    void commentAndSync(const User &user, int count, unsigned seed = 1) const
    {
        Prose prose(seed);
        const auto session = user.session();
        for (int i = 0; i < count; ++i) {
            must(invoke(*session, "issue comment", {{"ref", ref}, {"text", qs(prose.words(300, 400))}}));
            must(invoke(*session, "sync", {}));
        }
    }

    static qint64 bytesOfObjects(const QString &gitDir)
    {
        qint64 bytes = 0;
        for (QDirIterator files(gitDir + "/objects", QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();)
            bytes += files.nextFileInfo().size();
        return bytes;
    }

    QStringList packs() const { return QDir(world.remote() + "/objects/pack").entryList({"*.pack"}); }

    World world;
    User ada = world.found();
    QString ref = ada.file("Task");
};

TEST_F(Packing, aFolderStaysNearItsPackedSizeWithNoObjectLostAndNothingRun)
{
    const QString marker = world.path("ran");
    for (const char *hook : {"pre-auto-gc", "reference-transaction"}) {
        writeFile(world.remote() + "/hooks/" + hook, "#!/bin/sh\ntouch '" + marker.toUtf8() + "'\n");
        QFile::setPermissions(world.remote() + "/hooks/" + hook, QFile::ReadOwner | QFile::ExeOwner);
    }
    const QByteArray unreachable = git(world.remote(), {"hash-object", "-w", "--stdin"}, "Nobody's");
    const mode_t usual = umask(077);
    commentAndSync(ada, 60);
    umask(usual);
    EXPECT_FALSE(QFile::exists(marker));
    ASSERT_EQ(packs().size(), 1);
    // Other programs that read Git's files go by the name, and other users by the folder's permissions.
    EXPECT_TRUE(packs().first().startsWith("pack-"));
    EXPECT_TRUE(
        QFile::permissions(world.remote() + "/objects/pack/" + packs().first()).testFlag(QFile::ReadOther));
    EXPECT_EQ(git(world.remote(), {"cat-file", "blob", unreachable}), "Nobody's");
    git(world.remote(), {"fsck", "--strict", "--no-dangling"});
    git(world.remote(), {"verify-pack", "objects/pack/" + packs().value(0)});
    EXPECT_EQ(world.machine().comments(ref).size(), 60);

    const qint64 before = bytesOfObjects(world.remote());
    git(world.remote(), {"gc", "--quiet", "--prune=now"});
    EXPECT_LT(before, 3 * bytesOfObjects(world.remote()));
}

TEST_F(Packing, othersSyncMeanwhileAndNoticeNothing)
{
    ada.sync();
    std::vector<User> agents;
    for (const char *name : {"one", "two", "three"})
        agents.push_back(world.enrol(ada, name));
    // Git's own clone of a folder races with a push, so each new reader gets only a new home.
    const QString clone = world.machine().clone;
    std::vector<std::future<void>> work;
    work.reserve(agents.size());
    for (const User &agent : agents)
        work.push_back(std::async(std::launch::async, [&, seed = work.size()] {
            commentAndSync(agent, 25, static_cast<unsigned>(seed));
        }));
    for (int i = 0; work.back().wait_for(std::chrono::seconds(0)) != std::future_status::ready; ++i) {
        const User reader{world.path("reader" + QString::number(i)), clone, {}};
        EXPECT_EQ(reader.alarms(), QStringList());
    }
    for (auto &each : work)
        each.get();
    EXPECT_THAT(packs(), ::testing::Not(::testing::IsEmpty()));
    git(world.remote(), {"fsck", "--strict", "--no-dangling"});
    for (const User &agent : agents) {
        EXPECT_EQ(agent.sync()["alarms"], QJsonArray());
        EXPECT_EQ(agent.comments(ref).size(), 75);
    }
}

TEST_F(Packing, aDamagedObjectOrPackIsLeftWhereItIsAndStopsNoSync)
{
    const QString loose = world.remote() + "/objects/ab/" + QString(38, u'c');
    writeFile(loose, "No object");
    const QString pack = world.remote() + "/objects/pack/pack-" + QString(40, u'd') + ".pack";
    writeFile(pack, "No pack");
    commentAndSync(ada, 20);
    EXPECT_EQ(packs().size(), 2);
    EXPECT_EQ(readSmallFile(loose) + readSmallFile(pack), "No objectNo pack");
}

TEST_F(Packing, theCacheOfAMachineThatOnlyReadsKeepsLittleButTheTip)
{
    ada.sync();
    const HttpServer server([&](const HttpRequest &request) { return serveGit(world.path(""), request); });
    world.serveAt(server.url("remote.git"));
    const User reader = world.machine("reader");
    qint64 most = 0;
    for (int i = 0; i < 8; ++i) {
        commentAndSync(ada, 10, static_cast<unsigned>(i));
        reader.sync();
        most = std::max(most, bytesOfObjects(reader.storeFolder() + "/cache/repo.git"));
    }
    EXPECT_LT(most, 800'000);
    reader.comment(ref, "It can still write");
    EXPECT_EQ(reader.sync()["published"], 2);
    EXPECT_EQ(reader.comments(ref).size(), 81);
}

} // namespace

} // namespace dd::testing
