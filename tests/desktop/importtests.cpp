// Importing by clicks, from the preview to the review.
#include "desktop/scene.h"

namespace dd::testing {

class ImportTests : public Topic
{
    Q_OBJECT

private Q_SLOTS:
    static void columnsAndStatusesAreChosenAndTheOpenPartIsAdopted();
    static void whatIsMarkedMustBeSeenAndCanBeLeftOut();
    static void changesComeOnlyIfTheyAreTicked();
};

const bool importIsRegistered = Topic::add<ImportTests>("import");

namespace {

void chooseFile(const Driver &window, const QString &file)
{
    runCommandNamed(window, "Import issues");
    QTRY_VERIFY(window.await("path input")->hasActiveFocus());
    window.await("path input")->setProperty("text", file);
}

void choose(const Driver &window, const QString &name, const QString &meaning)
{
    window.click("meaning " + name);
    window.click("option " + meaning);
    window.awaitText("meaning " + name, meaning);
}

} // namespace

void ImportTests::columnsAndStatusesAreChosenAndTheOpenPartIsAdopted()
{
    const Scene scene;
    writeFile(scene.world.path("bugs.csv"), "ID,Steps,Phase\nQ-1,Add two,Live\nQ-2,Pay,New\nQ-3,Ship,New\n");
    const Driver window(scene.inbox());
    window.await("inbox empty");
    chooseFile(window, scene.world.path("bugs.csv"));
    window.await("import titles");
    QVERIFY(!window.await("confirm")->isEnabled());
    choose(window, "Steps", "Title");
    choose(window, "Phase", "Status");
    window.click("import statuses");
    choose(window, "Live", "Finished");
    window.awaitText("import summary", "2 open, 1 finished");
    window.click("confirm");

    awaitPage(window, "3 issues from bugs.csv");
    window.click("import search");
    // None of these letters is a shortcut here.
    window.type("pa");
    window.awaitGone("link Ship");
    window.await("link Pay");
    QVERIFY(scene.gk.titles().isEmpty());
    decide(window, "AdoptOpen");
    awaitPage(window, "1 issue from bugs.csv");
    QCOMPARE(scene.gk.titles(), QStringList({"Pay", "Ship"}));
}

void ImportTests::whatIsMarkedMustBeSeenAndCanBeLeftOut()
{
    const Scene scene;
    QByteArray rows = "Title,Description,Blocked by\nNext,,Row 0\n";
    for (int i = 0; i < 150; ++i)
        rows += "Row " + QByteArray::number(i) +
                (i < 30 ? ",<!-- hidden " + QByteArray::number(100 + i) + " -->\n" : ",Plain\n");
    writeFile(scene.world.path("old.csv"), rows);
    const Driver window(scene.inbox());
    window.click("nav board Default");
    chooseFile(window, scene.world.path("old.csv"));
    window.awaitTextIn("import warning", "30 issues");
    window.click("confirm");
    awaitPage(window, "151 issues");
    window.await("read on");
    QVERIFY(!window.await("Approve")->isEnabled());

    window.click("link <!-- hidden 100 -->");
    window.click("section Row 0 > Drop");
    window.awaitText("Approve", "Adopt 149");
    decide(window, "Approve");
    awaitPage(window, "2 issues from old.csv");
    QCOMPARE(scene.gk.titles().size(), 149);
    QVERIFY(!scene.gk.titles().contains("Row 0"));
}

void ImportTests::changesComeOnlyIfTheyAreTicked()
{
    const Scene scene;
    const QString file = scene.world.path("old.csv");
    writeFile(file, "Key,Title,Status\nA-1,First,Open\n");
    scene.ada("import", {{"file", file}, {"adopt", true}});
    writeFile(file, "Key,Title,Status\nA-1,First,Done\n");
    const Driver window(scene.inbox());
    window.await("inbox empty");
    chooseFile(window, file);
    window.awaitText("import summary", "no new issues");
    QVERIFY(!window.await("confirm")->isEnabled());
    window.click("import update");
    window.click("confirm");
    awaitPage(window, "1 issue from old.csv");
    decide(window, "Approve");
    window.await("inbox empty");
    QVERIFY(scene.gk("ready").toArray().isEmpty());
}

} // namespace dd::testing

#include "importtests.moc"
