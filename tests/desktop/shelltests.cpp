#include "base/files.h"
#include "desktop/topic.h"

namespace dd::testing {

class ShellTests : public Topic
{
    Q_OBJECT

private Q_SLOTS:
    static void thePaletteImportsAndChecksAndTheLanguageChanges();
};

const bool shellIsRegistered = Topic::add<ShellTests>("shell");

void ShellTests::thePaletteImportsAndChecksAndTheLanguageChanges()
{
    World world;
    const User ada = world.found();
    writeFile(world.path("issues.csv"), "Title;Status\nFrom a sheet;open\n");
    const Driver window({.home = ada.home, .path = ada.clone});
    window.await("lane Todo");

    runCommandNamed(window, "Import issues");
    window.await("path input")->setProperty("text", world.path("issues.csv"));
    window.awaitText("import summary", "1 new issue");
    QVERIFY(ada.titles().isEmpty());
    window.click("confirm");
    awaitPage(window, "1 issue from issues.csv");
    window.awaitGone("confirm");
    window.click("nav board Default");
    window.await("card From a sheet");
    runCommandNamed(window, "From a sheet");
    window.awaitText("issue title", "From a sheet");

    runCommandNamed(window, "Check this machine");
    window.await("check clock");
    window.click("cancel");
    window.awaitGone("cancel");
    window.press(Qt::Key_Question);
    window.click("cancel");

    runCommandNamed(window, "Settings");
    window.click("language setting");
    window.click("option Deutsch");
    window.awaitText("new issue", "Neues Ticket");
    window.click("language setting");
    window.click("option 日本語");
    window.awaitText("new issue", "新しい課題");
}

} // namespace dd::testing

#include "shelltests.moc"
