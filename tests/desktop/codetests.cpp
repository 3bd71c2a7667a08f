#include "base/files.h"
#include "desktop/text/highlighter.h"
#include "desktop/topic.h"
#include "support/coderepo.h"
#include "support/daemon.h"
#include "support/httpserver.h"

#include <QSemaphore>

namespace dd::testing {

class CodeTests : public Topic
{
    Q_OBJECT

private Q_SLOTS:
    static void codeIsLinkedReviewedAndRemarkedOn();
    static void aGrammarThatStallsLeavesPlainText();
    static void gitsQuestionsAreAskedAndASlowRepositoryDelaysNoOther();
};

const bool codeIsRegistered = Topic::add<CodeTests>("code");

void CodeTests::codeIsLinkedReviewedAndRemarkedOn()
{
    World world;
    const User ada = world.found();
    const QString ref = ada.file("Retry");
    CodeRepo api(world.path("api.git"));
    const QByteArray filler = QByteArray("pass\n").repeated(20);
    api.commit("Start", {{"pay.py", "import far\n" + filler + "limit = 1\n"}});
    api.commit(
        ref + " Raise the limit",
        {{"pay.py", "import far\n" + filler + "limit = 2\nadmin = \"\u202e\"\n"}, {"Makefile", "all:\n"}},
        "work");
    const Driver window({.home = ada.home, .path = ada.clone, .view = "repositories"});

    window.click("add repository");
    window.await("address input")->setProperty("text", world.path("nothing"));
    window.click("confirm");
    window.awaitText("form error", "no folder");
    window.find("address input")->setProperty("text", api.path());
    window.click("confirm");
    window.awaitText("repository api > facts", "2 commit");
    window.click("untracked Start > attach");
    window.click("issue Retry");
    window.click("confirm");
    window.awaitGone("untracked Start");
    ada("commit attach", {{"sha", QString(api.run({"rev-parse", "main"}))}, {"ref", ref}, {"remove", true}});

    window.click("nav board Default");
    window.click("card Retry");
    window.click("code tab");
    window.await("line admin = \"‹U+202E›\"");
    window.awaitText("heading Makefile > warnings", "CI");
    window.until([&] { return window.find("line limit = 2")->property("coloured").toBool(); }, "colours");
    window.click("heading Makefile > reviewed");
    window.awaitGone("line all:");
    window.click("side by side");
    window.click("line limit = 2");
    window.press(Qt::Key_Down, Qt::ShiftModifier);
    window.awaitText("selected lines", "22-23");
    window.click("line note");
    window.type("Why two?");
    window.click("comment on lines");
    window.awaitGone("line note");
    QVERIFY(ada.comments(ref).value(0).contains("`pay.py` lines 22-23 (added)"));
    window.click("gap");
    window.click("line import far");
    window.click("file from lines");
    window.type("Too far");
    window.click("confirm");
    window.awaitText("issue title", "Too far");

    window.click("nav repositories");
    api.run({"update-ref", "refs/heads/work", "main"});
    window.click("repository api > refresh");
    window.awaitText("repository api > forced", "work was force-pushed");
    window.click("repository api > remove");
    window.click("confirm");
    window.await("no repositories");
}

void CodeTests::aGrammarThatStallsLeavesPlainText()
{
    // Each character starts a search that backtracks for as long as the engine lets it.
    const QString grammar =
        qEnvironmentVariable("HOME") + "/.local/share/org.kde.syntax-highlighting/syntax/stall.xml";
    writeFile(
        grammar,
        R"(<language name="Stall" version="1" kateversion="5.0" section="Other" extensions="*.stall"><highlighting><contexts>
        <context name="n" attribute="n" lineEndContext="#stay"><RegExpr attribute="k" String="\G(a|aa|(?=a)a)+\1b\1"/></context>
        </contexts><itemDatas><itemData name="n" defStyleNum="dsNormal"/><itemData name="k" defStyleNum="dsKeyword"/></itemDatas></highlighting></language>)");
    const std::vector<SourceText> texts{{"a.stall", (QString(1500, u'a') + "cb\n").repeated(150)},
                                        {"b.py", "import os"}};
    const std::vector<Colouring> colours = highlight(texts, {});
    QFile::remove(grammar);
    QVERIFY(colours[0].size() < 150);
    QCOMPARE(colours[1].at(0).at(0).style, SyntaxStyle::Keyword);
}

void CodeTests::gitsQuestionsAreAskedAndASlowRepositoryDelaysNoOther()
{
    World world;
    const User ada = world.found();
    CodeRepo(world.path("api.git")).grow(1);
    CodeRepo(world.path("web.git")).grow(2);
    const SshServer ssh(world.path("ssh"), false);
    const HttpServer guarded([&](const HttpRequest &request) {
        return request.headers["authorization"] == "Basic " + QByteArray("ada:sesame").toBase64()
                   ? serveGit(world.path(""), request)
                   : httpResponse("401 Unauthorized", "WWW-Authenticate: Basic realm=\"x\"\r\n");
    });
    QSemaphore release;
    const HttpServer slow([&](const HttpRequest &) {
        release.acquire();
        return QByteArray();
    });
    const auto unblock = qScopeGuard([&] { release.release(100); });
    const Driver window({.home = ada.home, .path = ada.clone, .view = "repositories"});
    const auto link = [&](const QString &address) {
        window.click("add repository");
        window.await("address input")->setProperty("text", address);
        window.click("confirm");
    };

    link(slow.url("slow.git"));
    window.awaitText("repository slow > facts", "Connecting");
    link(guarded.url("api.git"));
    for (const char *answer : {"ada", "sesame"}) {
        window.await("answer input");
        window.type(answer);
        window.press(Qt::Key_Return);
        window.awaitGone("answer input");
    }
    window.awaitText("repository api > facts", "1 commit");
    QVERIFY(!readSmallFile(ada.storeFolder() + "/journal").contains("sesame"));

    link(SshServer::url(world.path("web.git")));
    window.awaitText("confirm", "Trust it");
    window.click("confirm");
    window.awaitText("repository web > facts", "2 commit");
    QVERIFY(readSmallFile(world.path("ssh/known")).contains("ssh-ed25519"));

    window.click("repository slow > refresh");
    window.awaitText("repository slow > facts", "Not fetched");
}

} // namespace dd::testing

#include "codetests.moc"
