// Invariant 7: no push and no damage stops the project for good.

#include "base/files.h"
#include "gate/crew.h"
#include "support/forger.h"

namespace dd::testing {

namespace {

using Alive = Gate;

/// Records that look like a member's, and have a bad signature.
QByteArray badRecords(const Pusher &pusher, int count)
{
    const QByteArray genuine = pusher.lines("deaddrop").first();
    QByteArrayList lines;
    for (int i = 0; i < count; ++i)
        lines << QByteArray(genuine).replace("\"time\":", "\"junk\":" + QByteArray::number(i) + ",\"time\":");
    return lines.join('\n');
}

TEST_F(Alive, aFloodIsVerifiedOnce)
{
    const Pusher pusher = world.pusher();
    pusher.append("deaddrop/junk.jsonl", badRecords(pusher, 300));
    pusher.push();
    ada.sync();

    const auto session = ada.session();
    SignatureCache cache(session->store().cacheFolder());
    Record good = *session->projection().clearance().people().back();
    for (const Record *junk : session->projection().ledger().faulty())
        EXPECT_FALSE(cache.isValid(*junk));
    EXPECT_TRUE(cache.isValid(good));
    // A good record under a hash that was found bad shows that the answer comes from the file.
    const Record &remembered = *session->projection().ledger().faulty().front();
    good.line.digest = remembered.line.digest;
    EXPECT_FALSE(cache.isValid(good));
}

TEST_F(Alive, onlyWhatMembersSignedAndWellFormedEventsAreRestored)
{
    const QString ref = task();
    const Pusher pusher = world.pusher();
    const QByteArray comment =
        compactJson(QJsonObject{{"id", freshId()}, {"issue", ada.show(ref)["id"]}, {"md", "From Epiq"}});
    pusher.append("events/epiq.jsonl", eventLine("add.issue.comment", comment, edgeOf(ada)));
    pusher.append("events/junk.jsonl", eventLine("add.issue", R"({"junk":1})", edgeOf(ada)));
    pusher.append("deaddrop/junk.jsonl", badRecords(pusher, 3));
    pusher.append("deaddrop/junk.jsonl",
                  Forger(world.machine("stranger")).sign(RecordKind::Seal, JsonWriter().flag("junk", true)));
    pusher.push();
    deliver();

    git(world.remote(), {"update-ref", "-d", "refs/heads/__epiq_state__"});
    deliver();
    const Pusher after = world.pusher();
    EXPECT_THAT(QString(QByteArrayList(after.lines("events") + after.lines("deaddrop")).join()),
                Not(Mentions("junk")));
    EXPECT_THAT(world.machine().comments(ref), ElementsAre("From Epiq"));
    EXPECT_EQ(ada("verify")["ok"], true);
}

TEST(Invariant, afterAnyPushEverySyncSucceedsAndTheGatekeeperMovesOn)
{
    forEachCrew([](Crew &crew) {
        const QJsonValue invitation = crew.ada("invite")["invitation"];
        for (int round = 0; round < 12; ++round) {
            crew.agentActs();
            crew.personWrites();
            crew.attackBranch();
            const User newcomer = crew.world.machine(crew.word("new"));
            (void)newcomer.attempt("join", {{"root", invitation}});
            const QString order = crew.word("person");
            crew.kim.file(order);
            crew.syncAll();
            ASSERT_THAT(crew.gk.titles(), Contains(order));
            newcomer("join", {{"root", invitation}});
            ASSERT_THAT(newcomer.titles(), Contains(order));
        }
        crew.syncAll();
        const QByteArray tip = crew.world.tip();
        crew.syncAll();
        EXPECT_EQ(crew.world.tip(), tip) << "the machines are fighting";
    });
}

TEST_F(Alive, initAfterALostPinOnlyPinsAgain)
{
    agent.file("Unread");
    deliver();
    const QString pin = ada.storeFolder() + "/root.json";
    for (const bool force : {false, true}) {
        force ? writeFile(pin, "") : static_cast<void>(QFile::remove(pin));
        EXPECT_TRUE(ada("init", {{"force", force}})["cleared"].isUndefined());
        EXPECT_THAT(gk.titles(), IsEmpty());
    }
}

TEST(Invariant, afterAnyDamageTheGatekeeperMovesOnOrOneStepMendsIt)
{
    int writtenOff = 0;
    forEachCrew([&](Crew &crew) {
        for (int round = 0; round < 8; ++round) {
            const User &person = crew.anyPerson();
            const QString journal = person.storeFolder() + "/journal";
            const qsizetype published = QFileInfo(journal).size();
            for (int i = 0; i < 3; ++i)
                person.file(crew.word("person"));
            QByteArray bytes = readSmallFile(journal, 1 << 30);
            const qsizetype from = crew.random.below(3) == 0 ? 0 : published;
            bytes[from + static_cast<qsizetype>(
                             crew.random.below(static_cast<std::size_t>(bytes.size() - from)))] ^= 1;
            writeFile(journal, bytes);
            crew.agentActs();
            crew.syncAll();

            const QString order = crew.word("person");
            const bool wasWarned = crew.ada("issue new", {{"title", order}})["warning"].isString();
            EXPECT_TRUE(wasWarned || crew.gk.titles().contains(order));
            if (wasWarned) {
                EXPECT_THAT(rowWith(crew.ada("status")["alarms"], "kind", "withheld")["message"].toString(),
                            Mentions("alarm write-off"));
                EXPECT_GT(crew.ada("alarm write-off", {{"preview", true}})["lines"].toInt(), 0);
                writtenOff += crew.ada("alarm write-off")["decided"].toInt();
            }
            // Whatever a person wrote and the board still has, the gatekeeper has too.
            ASSERT_THAT(wordsIn(crew.ada.titles().join(u' '), "person") - wordsIn(Crew::readings(crew.gk)),
                        IsEmpty());
        }
    });
    EXPECT_GT(writtenOff, 0);
}

TEST_F(Alive, aLostLaptopsWithheldLineIsWrittenOff)
{
    const User kim = world.enrol(ada, "kim", "approver");
    for (const char *title : {"Withheld", "Kept"})
        kim.file(title);
    kim.sync();
    const Pusher pusher = world.pusher();
    pusher.removeLines("Withheld");
    pusher.push();
    ada.sync();
    EXPECT_THAT(gk.titles(), IsEmpty());
    ada("alarm dismiss", {{"id", QJsonArray{ada("status")["alarms"][0]["id"]}}});
    EXPECT_THAT(ada.alarms(), ElementsAre("withheld"));
    EXPECT_EQ(ada("alarm write-off")["decided"], 1);
    EXPECT_THAT(gk.titles(), ElementsAre("Kept"));
    EXPECT_THAT(ada.alarms(), IsEmpty());
    EXPECT_EQ(ada("alarm write-off")["decided"], 0);
}

TEST_F(Alive, aCutWriteIsMentionedOnce)
{
    const QString journal = ada.storeFolder() + "/journal";
    ada.file("Lost");
    QFile::resize(journal, QFileInfo(journal).size() - 9);
    const QJsonValue alarm = ada("status")["alarms"][0];
    EXPECT_EQ(alarm["kind"], "lost-write");
    EXPECT_THAT(ada("issue new", {{"title", "Next"}})["warning"].toString(), Mentions("cut short"));
    EXPECT_TRUE(ada("issue new", {{"title", "Last"}})["warning"].isUndefined());
    ada("alarm dismiss", {{"id", QJsonArray{alarm["id"]}}});
    EXPECT_THAT(ada.alarms(), IsEmpty());
    EXPECT_EQ(ada("verify")["ok"], true);
}

TEST_F(Alive, harmlessDamageIsForgottenOnceASyncHasMendedIt)
{
    agent.file("Fetched");
    deliver();
    ada.file("Later");
    const QString journal = ada.storeFolder() + "/journal";
    writeFile(journal, readSmallFile(journal).replace("Fetched", "Fetcheb"));
    EXPECT_EQ(ada("doctor")["ok"], false);
    ada.sync();
    EXPECT_EQ(ada("doctor")["ok"], true);
    EXPECT_THAT(ada.alarms(), IsEmpty());
    EXPECT_THAT(ada.titles(), UnorderedElementsAre("Fetched", "Later"));
}

TEST_F(Alive, erasingLinesIsSeenByASessionThatIsOpen)
{
    for (const char *title : {"First", "SWORDFISH", "Last"})
        agent.file(title);
    deliver();
    const auto open = ada.session();
    const auto eraser = ada.session();
    Journal &journal = eraser->store().journal();
    const std::uint64_t events = journal.count(SourceKind::Events);
    EXPECT_EQ(must(journal.erase(
                  must(journal.lock()),
                  [](const Line &line) { return line.text.find("SWORDFISH") != std::string_view::npos; })),
              1);

    EXPECT_THAT(QString::fromLatin1(readSmallFile(ada.storeFolder() + "/journal").replace('\0', ' ')),
                Not(Mentions("SWORDFISH")));
    EXPECT_THAT(column(must(invoke(*open, "issue list")), "title"), ElementsAre("First", "Last"));
    EXPECT_EQ(ada.session()->store().journal().damage(), 0);
    EXPECT_EQ(journal.count(SourceKind::Events), events);
    EXPECT_EQ(journal.positionAfter(SourceKind::Events, events - 1), events - 2);
}

TEST_F(Alive, aWriteOffKeepsLinksAndPassesNoTitleThatWasEditedOut)
{
    const User kim = world.enrol(ada, "kim", "approver");
    const QString first = task("First");
    const QString second = task("Second");
    agent.file("Evil");
    agent.sync();
    kim.sync();
    kim.decide("relay approve", "Evil", {{"text", "Clean"}});
    kim("issue link", {{"ref", first}, {"kind", "blocks"}, {"target", second}});
    kim.sync();
    const Pusher pusher = world.pusher();
    pusher.removeLines(R"("lines":[")" +
                       kim("exposure trace", {{"text", "Clean"}})[0]["hash"].toString().toUtf8());
    pusher.push();
    ada.sync();
    EXPECT_THAT(ada("alarm write-off", {{"preview", true}})["warning"].toString(), Mentions("in your name"));
    ada("alarm write-off");
    EXPECT_THAT(gk.titles(), ElementsAre("First", "Second"));
    EXPECT_THAT(column(gk.show(first)["links"], "kind"), ElementsAre("blocks"));
    EXPECT_EQ(ada.relay("Evil")["author"], "builder");
}

} // namespace

} // namespace dd::testing
