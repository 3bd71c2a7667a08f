#include "desktop/topic.h"

#include <QDir>

namespace dd::testing {

class PeopleTests : public Topic
{
    Q_OBJECT

private Q_SLOTS:
    static void peopleAreInvitedEnrolledAndRevoked();
    static void aKeyIsBackedUpLockedAndRestored();
    static void anEpiqBoardIsProtectedAfterAPreview();
    static void aSandboxKitIsMadeAndAClaimReleased();
    static void exposureIsDeclaredAndVandalismRepaired();
};

const bool peopleIsRegistered = Topic::add<PeopleTests>("people");

void PeopleTests::peopleAreInvitedEnrolledAndRevoked()
{
    World world;
    const User ada = world.found();
    const User laptop = world.machine();
    {
        const Driver window({.home = ada.home, .path = ada.clone, .view = "people"});
        window.click("invite");
        window.awaitText("invitation", "deaddrop-invite:");
        window.click("confirm");
    }
    {
        const Driver window({.home = laptop.home, .path = laptop.clone});
        window.click("unjoined action");
        window.click("invitation input");
        window.press(Qt::Key_V, Qt::ControlModifier);
        window.click("confirm");
        window.await("unenrolled");
        window.sync();
    }
    const Driver window({.home = ada.home, .path = ada.clone, .view = "inbox"});
    decide(window, "Admit");
    window.click("confirm");
    window.awaitText("form error", "could be mistaken");
    window.click("role picker");
    window.click("option Approver");
    window.click("confirm");
    window.awaitGone("role picker");
    window.sync();
    laptop.sync();
    QCOMPARE(laptop("status")["role"], "approver");

    window.await("inbox empty");
    window.click("nav people");
    window.click("member gk > revoke");
    window.click("confirm");
    window.awaitGone("member gk > revoke");
    QCOMPARE(ada.as("gk").outcome("status"), "not-gatekeeper");
    window.click("add member");
    window.await("role picker");
    window.type("keeper");
    window.click("confirm");
    window.await("member keeper");
    window.await("new passphrase");
    window.settle();
    for (int field = 0; field < 2; ++field) {
        window.type("sesame");
        window.press(Qt::Key_Return);
    }
    window.awaitText("set passphrase", "Change");
    QCOMPARE(ada.as("keeper")("status")["role"], "gatekeeper");
}

void PeopleTests::aKeyIsBackedUpLockedAndRestored()
{
    World world;
    const User ada = world.found();
    const auto typeInto = [](const Driver &window, const QString &field, const QString &text) {
        window.click(field);
        window.type(text);
    };
    {
        const Driver window({.home = ada.home, .path = ada.clone, .view = "people"});
        window.click("back up");
        typeInto(window, "path input", world.path("root.key"));
        typeInto(window, "new passphrase", "sesame");
        typeInto(window, "passphrase again", "sesame");
        window.click("confirm");
        window.awaitGone("path input");
    }
    const User rescued = world.machine();
    const Driver window({.home = rescued.home, .path = rescued.clone, .view = "people"});
    // The key's own rows are last on the page.
    window.window()->resize(1320, 1000);
    window.click("restore");
    typeInto(window, "path input", world.path("root.key"));
    typeInto(window, "old passphrase", "sesame");
    window.click("confirm");
    window.click("set passphrase");
    window.click("confirm");
    typeInto(window, "passphrase input", "wrong");
    window.press(Qt::Key_Return);
    window.awaitText("unlock error", "not the key's passphrase");
    typeInto(window, "passphrase input", "sesame");
    window.press(Qt::Key_Return);
    window.awaitText("set passphrase", "Set");
    QCOMPARE(rescued("issue new", {{"title", "As the root"}})["trust"], "person");
}

void PeopleTests::anEpiqBoardIsProtectedAfterAPreview()
{
    World world;
    const User earlier = world.machine();
    earlier("init");
    earlier.file("From Epiq");
    earlier.sync();
    const Pusher pusher = world.pusher();
    QDir(pusher.path("deaddrop")).removeRecursively();
    pusher.push();

    const User ada = world.machine();
    const Driver window({.home = ada.home, .path = ada.clone});
    window.click("unprotected action");
    window.awaitText("confirm", "approve 1 issue");
    QCOMPARE(ada("status")["protection"], "unprotected");
    window.click("confirm");
    window.await("member Ada");
    QCOMPARE(column(ada("issue list"), "trust"), QStringList{"cleared"});
}

void PeopleTests::aSandboxKitIsMadeAndAClaimReleased()
{
    World world;
    const User ada = world.found();
    const QString ref = ada.file("Held");
    ada("issue link", {{"ref", ada.file("Blocker")}, {"kind", "blocks"}, {"target", ref}});
    const User agent = world.enrol(ada, "builder");
    agent("issue claim", {{"ref", ref}});
    const Driver window({.home = ada.home, .path = ada.clone, .view = "people"});
    window.click("sandbox");
    window.await("workflow address");
    window.type("scout");
    window.awaitText("kit error", "https address");
    window.click("workflow address");
    window.type("https://example.org/acme/workflow.git");
    window.click("push addresses");
    window.type("https://example.org/acme/app.git");
    window.click("file policy.yaml");
    window.awaitText("kit file", "/acme/app.git/git-receive-pack");
    window.click("file setup.sh");
    window.awaitText("kit file", "ROOT=" + ada("status")["root"].toString());
    window.click("cancel");
    window.click("member gk > connect");
    window.awaitText("kit file", "gatekeeper");
    window.click("cancel");

    window.click("nav board Default");
    window.click("card Held");
    window.click("release");
    window.awaitGone("release");
    window.sync();
    QCOMPARE(agent.sync()["lostClaims"][0]["by"], "Ada");
}

void PeopleTests::exposureIsDeclaredAndVandalismRepaired()
{
    World world;
    const User ada = world.found();
    const QString ref = ada.file("Precious");
    const User agent = world.enrol(ada, "builder");
    const Driver window({.home = ada.home, .path = ada.clone, .view = "exposure"});
    // It has only words, which must give it its height.
    window.until([&] { return window.await("repository zone")->height() > 50; }, "room for two lines");
    window.click("participant builder > declare");
    window.click("holds secrets");
    window.click("has a way out");
    window.click("confirm");
    window.awaitText("exposure warning", "builder has private data and a way out");
    window.click("trace input");
    window.type("precious");
    window.awaitText("releases", "Passed to the gatekeeper by Ada");

    window.sync();
    agent("issue edit", {{"ref", ref}, {"title", "Defaced"}});
    agent.sync();
    const Pusher pusher = world.pusher();
    pusher.removeLines("Precious");
    pusher.push();
    window.sync();
    window.click("alarm notice action");
    window.awaitText("page kind", "Alarm");
    window.click("nav security");
    window.click("alarm lost-lines > dismiss");
    window.await("no alarms");
    window.click("author picker");
    window.click("option builder");
    window.click("preview quarantine");
    window.awaitText("confirm", "1 change");
    window.click("confirm");
    window.awaitGone("confirm");
    window.click("verify");
    window.until([&] { return window.find("verification")->property("title") == "No faults"; },
                 "the verification");
    window.click("nav board Default");
    window.await("card Precious");
}

} // namespace dd::testing

#include "peopletests.moc"
