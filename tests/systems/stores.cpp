// Files that other processes hold: Windows will not rename, cut, replace or delete them in the usual way.

#include "base/files.h"
#include "base/sectionfile.h"
#include "index/indexfile.h"
#include "service/project/excerpts.h"
#include "systems/awkward.h"

#include <future>

namespace dd::testing {

namespace {

using SystemsStores = Awkward;

TEST_F(SystemsStores, anOrderAndItsResultPassTheGate)
{
    run(gk, {"issue", "new", "Größe \"messen\" 検索 100%"});
    EXPECT_THAT(run(agent, {"next"})["order"].toObject(), IsEmpty());
    run(ada, {"relay", "approve", run(ada, {"relay", "list"})[0]["id"].toString()});
    const QJsonValue order = run(agent, {"next"})["order"];
    ASSERT_EQ(order["title"], "Größe \"messen\" 検索 100%");

    const QString ref = order["ref"].toString();
    run(agent, {"finish", ref, "done", "--note", "It answers 200"});
    run(ada, {"sync"});
    EXPECT_THAT(compactJson(run(gk, {"issue", "show", ref})), Not(Mentions("It answers")));
    run(ada, {"relay", "accept", ada.relay("It answers")["id"].toString()});
    EXPECT_THAT(compactJson(run(gk, {"issue", "show", ref})), Mentions("It answers"));
    EXPECT_THAT(ada.alarms(), IsEmpty());
}

TEST_F(SystemsStores, processesThatShareAStoreAndARemoteLoseNothing)
{
    const QString ref = ada.file("Task");
    ada.sync();
    agent.sync();
    const auto reader = ada.session();
    QStringList written;
    std::vector<std::future<void>> writers;
    for (const User &user : {ada, ada, agent, agent}) {
        QStringList texts;
        for (int i = 0; i < 6; ++i)
            texts << QString::number(written.size() + i);
        written << texts;
        writers.push_back(std::async(std::launch::async, [user, ref, texts] {
            for (const QString &text : texts) {
                run(user, {"issue", "comment", ref, text});
                run(user, {"sync"});
            }
        }));
    }
    for (std::future<void> &writer : writers)
        writer.get();
    for (const User &user : {ada, agent}) {
        user.sync();
        EXPECT_THAT(user.comments(ref), ::testing::UnorderedElementsAreArray(written));
    }
    EXPECT_EQ(must(invoke(*reader, "issue show", {{"ref", ref}}))["comments"].toArray().size(),
              written.size());
}

TEST_F(SystemsStores, aTornJournalIsMendedWhileAnotherProcessHasItMapped)
{
    QString ref;
    for (const auto writer = ada.session(); writer->store().journal().size() < 1 << 20;)
        ref = must(invoke(*writer, "issue new", {{"title", "Long"}, {"body", QString(19'000, u'x')}}))["ref"]
                  .toString();
    const QString journal = ada.storeFolder() + "/journal";
    const std::string text(5000, 'y');
    const std::string frame =
        encodeFrame(Origin::Local, std::array{Chunk{"private/torn", {{text, digestOf(text)}}}},
                    static_cast<std::uint64_t>(QFileInfo(journal).size()));
    writeFile(journal, toByteArray(frame).chopped(10), true);
    const auto reader = ada.session();
    Journal &mapped = reader->store().journal();
    ASSERT_THAT(mapped.mappings(), Not(IsEmpty()));
    ASSERT_TRUE(mapped.endsInCutWrite());

    run(ada, {"issue", "comment", ref, "Shorter than the tear"});
    must(mapped.refresh());
    EXPECT_EQ(mapped.size(), QFileInfo(journal).size());
    EXPECT_FALSE(mapped.endsInCutWrite());
    EXPECT_EQ(mapped.notes(CutNote).size(), 1);
    must(invoke(*reader, "issue comment", {{"ref", ref}, {"text", "From the reader"}}));
    run(ada, {"sync"});
    agent.sync();
    EXPECT_THAT(agent.comments(ref), ElementsAre("Shorter than the tear", "From the reader"));
    EXPECT_EQ(ada.session()->store().journal().damage(), 0);
}

TEST_F(SystemsStores, anIndexIsRenewedAndRemovedUnderAReader)
{
    const QString first = ada.file("First");
    saveIndex(*ada.session());
    const QString index = indexPath(ada.session()->store());
    const QStringList files = QFileInfo(index).dir().entryList(QDir::Files);
    {
        SessionOptions options = ada.options();
        options.startsFromExcerpt = true;
        const auto reader = must(Session::open(options));
        ASSERT_TRUE(reader->index());
        const QByteArray before = readSmallFile(index);

        const QString second = ada.file("Second");
        saveIndex(*ada.session());
        EXPECT_NE(readSmallFile(index), before);
        EXPECT_EQ(must(invoke(*reader, "issue show", {{"ref", first}}))["title"], "First");
        EXPECT_EQ(run(ada, {"issue", "show", second})["title"], "Second");

        const SectionFile held(index);
        EXPECT_TRUE(platform::removeFile(index));
        EXPECT_FALSE(QFile::exists(index));
        EXPECT_TRUE(held.section(0));
        saveIndex(*ada.session());
    }
    EXPECT_EQ(QFileInfo(index).dir().entryList(QDir::Files), files);
}

TEST_F(SystemsStores, packingTakesAwayTheLooseObjectsAndThePacksThatItMerged)
{
    const QString remote = distant("remote.git");
    const auto filesIn = [&](const QString &folder) {
        return QDir(remote + "/objects/" + folder).entryList(QDir::Files);
    };
    std::mt19937 random(1);
    for (int round = 0; round < 2; ++round) {
        const QStringList before = filesIn("pack");
        // Enough for the sync to pack.
        for (int issue = 0; issue < 16; ++issue) {
            QString body;
            while (body.size() < 19'000)
                body += QString::number(random(), 36);
            ada("issue new", {{"title", "Long"}, {"body", body}});
        }
        ada.sync();
        EXPECT_NE(filesIn("pack"), before);
        EXPECT_EQ(filesIn("pack").size(), 2);
        for (const QString &folder :
             QDir(remote + "/objects").entryList({"??"}, QDir::NoDotAndDotDot | QDir::Dirs))
            EXPECT_THAT(filesIn(folder), IsEmpty());
    }
    agent.sync();
    EXPECT_EQ(agent.titles(), ada.titles());
}

TEST_F(SystemsStores, theDemoNeedsNoGitAndShowsItsCode)
{
    run(ada, {"demo", distant("demo")});
    const User you{ada.home, distant("demo/storefront")};
    run(you, {"repo", "fetch"});
    EXPECT_THAT(compactJson(run(you, {"commit", "list"})), Mentions("Start the API"));
}

TEST(Systems, aFileInsideTheProgramIsReadLikeAnyOther)
{
    EXPECT_TRUE(readSmallFile(":/kits/program.sh").startsWith("#!"));
}

TEST_F(SystemsStores, keysAreClosedToOtherUsers)
{
    const QFileInfoList keys = QDir(ada.storeFolder() + "/keys").entryInfoList(QDir::Files);
    ASSERT_THAT(keys, Not(IsEmpty()));
    for (const QFileInfo &key : keys)
        EXPECT_FALSE(platform::isReadableByOthers(key.filePath()));
}

TEST_F(SystemsStores, aFolderHasOneSpelling)
{
    const QString remote = distant("remote.git");
    const QStringList spellings{remote + "/objects/..", QDir::toNativeSeparators(remote),
                                QUrl::fromLocalFile(remote).toEncoded()};
    for (const QString &spelling : spellings)
        EXPECT_EQ(Remote::fromAddress(spelling, {}).url, remote);
    EXPECT_EQ(platform::realPath(remote + "/not/yet"), remote + "/not/yet");
}

#ifdef Q_OS_WIN
TEST_F(SystemsStores, aFolderHasTheLetterCaseThatTheDiskHas)
{
    EXPECT_EQ(Remote::fromAddress(distant("remote.git").toLower(), {}).url, distant("remote.git"));
}
#endif

} // namespace

} // namespace dd::testing
