// Mending a project from the window.

#include "desktop/driver.h"
#include "desktop/topic.h"

#include <QTest>

namespace dd::testing {

class RepairTests : public Topic
{
    Q_OBJECT

private Q_SLOTS:
    static void aLeakIsPurgedAndASecretRegistered();
    static void aWithheldLineIsWrittenOff();
    static void unpublishedWritesAreRewordedAndDiscarded();
    static void aForkBecomesAProjectOfItsOwn();
    static void aSuccessorIsNamedAndTakesOver();
};

const bool repairIsRegistered = Topic::add<RepairTests>("repair");

void RepairTests::aLeakIsPurgedAndASecretRegistered()
{
    World world;
    const User ada = world.found();
    const Pusher pusher = world.pusher();
    pusher.append("events/x.jsonl", eventLine("create.tag", R"({"id":"T","name":"SWORDFISH"})", edgeOf(ada)));
    pusher.push();
    const Driver window({.home = ada.home, .path = ada.clone, .view = "security"});
    window.sync();
    window.click("preview quarantine");
    window.awaitTextIn("taken", "SWORDFISH");
    window.click("purge");
    window.awaitText("confirm", "Erase 1 change");
    window.click("confirm");
    window.awaitGone("taken");
    window.sync();
    QVERIFY(!world.pusher().lines("events").join().contains("SWORDFISH"));

    window.click("add secret");
    window.await("secret input");
    window.type("Deploy key");
    window.click("secret input");
    window.type("correct-horse-battery");
    window.click("confirm");
    window.await("secret Deploy key");
    ada.as("gk").file("Use correct-horse-battery");
    QCOMPARE(ada.outcome("relay approve", {{"id", QJsonArray{ada.relay("horse")["id"]}}}), "holds-secret");
    window.click("secret Deploy key > forget");
    window.awaitGone("secret Deploy key");
}

void RepairTests::aWithheldLineIsWrittenOff()
{
    World world;
    const User ada = world.found();
    const User kim = world.enrol(ada, "kim", "approver");
    kim.file("Withheld");
    kim.file("Later");
    kim.sync();
    const Pusher pusher = world.pusher();
    pusher.removeLines("Withheld");
    pusher.push();
    const Driver window({.home = ada.home, .path = ada.clone, .view = "security"});
    window.sync();
    window.click("alarm withheld > mend");
    window.click("confirm");
    window.awaitGone("alarm withheld");
    QCOMPARE(ada.as("gk").titles(), QStringList("Later"));
}

void RepairTests::unpublishedWritesAreRewordedAndDiscarded()
{
    World world;
    const User ada = world.found();
    QDir().rename(world.remote(), world.path("away"));
    ada.file("Draft");
    ada.file("Mistake");
    const Driver window({.home = ada.home, .path = ada.clone});
    window.click("show unpublished");
    window.click("write Mistake > discard");
    window.click("confirm");
    window.awaitGone("write Mistake");
    window.click("write Draft > reword");
    window.await("new wording");
    window.type(" two");
    window.click("confirm");
    window.await("write Draft two");
    QCOMPARE(ada.titles(), QStringList("Draft two"));
}

void RepairTests::aForkBecomesAProjectOfItsOwn()
{
    World world;
    const User ada = world.found();
    ada.file("Inherited");
    ada.sync();
    git({}, {"clone", "--quiet", "--bare", world.remote(), world.path("fork.git")});
    git({}, {"clone", "--quiet", world.path("fork.git"), world.path("fork")});
    const User forker{ada.home, world.path("fork")};
    const Driver window({.home = forker.home, .path = forker.clone});
    window.click("sync error action");
    window.click("copy");
    window.click("confirm");
    window.awaitGone("sync error");
    window.await("card Inherited");
    window.sync();
    QVERIFY(forker("status")["project"] != ada("status")["project"]);
    QCOMPARE(forker("status")["unpublished"], 0);
}

void RepairTests::aSuccessorIsNamedAndTakesOver()
{
    World world;
    const User ada = world.found();
    const User heir = world.machine();
    const QJsonValue key = heir("join", {{"root", ada("invite")["root"]}})["key"];
    ada.sync();
    ada("member approve", {{"key", key}, {"role", "owner"}, {"name", "Kim"}});
    {
        const Driver window({.home = ada.home, .path = ada.clone, .view = "people"});
        window.click("hold unsigned");
        window.click("name successor");
        window.click("candidate");
        window.click("option Kim*");
        window.click("confirm");
        window.awaitTextIn("successor", "Kim is");
        window.sync();
    }
    QCOMPARE(ada("policy show")["unsigned"], "hold");
    heir.sync();
    const Driver window({.home = heir.home, .path = heir.clone, .view = "people"});
    window.click("take over");
    window.click("confirm");
    window.awaitTextIn("successor", "no successor");
    QCOMPARE(heir("status")["root"], key);
}

} // namespace dd::testing

#include "repairtests.moc"
