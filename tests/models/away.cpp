#include "desktop/away/awayform.h"
#include "desktop/away/loginstart.h"
#include "models/openproject.h"
#include "support/httpserver.h"

#include <QStandardPaths>
#include <QTest>

#include <mutex>

namespace dd::testing {

namespace {

/// A notifier with a clock that the test sets, and a listener on loopback.
class Away : public OpenProject
{
protected:
    Away()
    {
        ada("project rename", {{"name", "Shop <!channel>"}});
        preferences.load(ada.home, {});
        projects.attach(&workspace, &preferences, nullptr);
        start();
        until([this] { return project()->name().startsWith("Shop"); });
    }

    void start()
    {
        notifier.emplace().attach(&projects, &preferences, [this] { return now; });
    }
    void set(AwaySettings settings)
    {
        settings.address = listener.url("secret-topic");
        notifier->setSettings(settings);
    }

    void ask(const QString &title) const
    {
        agent("ask", {{"ref", task(title)}, {"text", "UNTRUSTED <https://evil.example|click>"}});
        deliver();
    }

    /// What has been posted once the notifier has seen all that waits, and that many minutes have passed.
    QByteArrayList after(int minutes)
    {
        QTest::qWait(400);
        until([this] { return !workspace.isBusy() && !notifier->isSending(); });
        now = now.addSecs(qint64(60) * minutes);
        notifier->look();
        until([this] { return !notifier->isSending(); });
        const std::scoped_lock lock(mutex);
        return std::exchange(posted, {});
    }

    std::mutex mutex;
    QByteArrayList posted;
    QByteArray contentType;
    std::atomic<const char *> status = "200 OK";
    HttpServer listener{[this](const HttpRequest &request) {
        const std::scoped_lock lock(mutex);
        posted << request.method + ' ' + request.target + ' ' + request.body;
        contentType = request.headers["content-type"];
        return httpResponse(status.load(), "Location: /elsewhere\r\n", "UNTRUSTED answer");
    }};
    QDateTime now{QDate(2027, 3, 1), QTime(12, 0)};
    Preferences preferences;
    AllProjects projects;
    std::optional<AwayNotifier> notifier;
};

TEST_F(Away, ntfyIsToldTheNameAndCountsOnceAfterTheDelay)
{
    set({.delayMinutes = 5});
    ask("UNTRUSTED title");
    gk.file("UNTRUSTED order");
    gk.file("UNTRUSTED order too");
    EXPECT_THAT(after(4), IsEmpty());
    EXPECT_THAT(after(1),
                ElementsAre("POST /secret-topic Shop <!channel> needs you: 1 question(s), 2 order(s)."));
    EXPECT_THAT(after(60), IsEmpty());
    start();
    EXPECT_THAT(after(60), IsEmpty());
    gk.file("A third");
    EXPECT_THAT(after(5), ElementsAre(Mentions("3 order")));
}

TEST_F(Away, whatIsDecidedWithinTheDelayIsNeverToldOf)
{
    set({.delayMinutes = 5});
    gk.file("Quick");
    EXPECT_THAT(after(4), IsEmpty());
    ada.decide("relay approve", "Quick");
    EXPECT_THAT(after(10), IsEmpty());
}

TEST_F(Away, slackGetsJsonInWhichANameIsOnlyText)
{
    set({.isSlack = true, .delayMinutes = 1});
    ask("Task");
    EXPECT_THAT(
        after(1),
        ElementsAre(
            R"(POST /secret-topic {"mrkdwn":false,"text":"Shop &lt;!channel&gt; needs you: 1 question(s)."})"));
    EXPECT_EQ(contentType, "application/json");
}

TEST_F(Away, quietHoursHoldItUntilTheyEnd)
{
    now.setTime({23, 0});
    set({.delayMinutes = 0, .quietFrom = 22, .quietUntil = 7});
    gk.file("At night");
    EXPECT_THAT(after(7 * 60 + 59), IsEmpty());
    EXPECT_EQ(after(1).size(), 1);
    EXPECT_TRUE((AwaySettings{.quietFrom = 9, .quietUntil = 17}).isQuietAt({12, 0}));
    EXPECT_FALSE((AwaySettings{.quietFrom = 9, .quietUntil = 17}).isQuietAt({17, 0}));
}

TEST_F(Away, aFailureIsNamedWithoutTheSecretAndTriedAgain)
{
    set({.delayMinutes = 1});
    gk.file("Waiting");
    for (const auto &[answer, words] : {std::pair{"500 Oops", "busy or broken"},
                                        {"404 Not Found", "status 404"},
                                        {"302 Found", "status 302"}}) {
        status = answer;
        EXPECT_EQ(after(30).size(), 1);
        EXPECT_THAT(notifier->problem().text(), Mentions(words));
        EXPECT_THAT(notifier->problem().text(),
                    ::testing::AllOf(Not(Mentions("secret-topic")), Not(Mentions("UNTRUSTED"))));
        EXPECT_THAT(after(0), IsEmpty());
    }
    status = "200 OK";
    EXPECT_EQ(after(30).size(), 1);
    EXPECT_EQ(notifier->problem().text(), "");
}

TEST_F(Away, theFormSavesOnlyAWebAddress)
{
    AwayForm form;
    form.setProperty("notifier", QVariant::fromValue(&*notifier));
    form.load();
    for (const char *bad : {"ntfy.example.org/topic", "file:///etc/passwd", "https://", "https://a b/c"}) {
        form.type(bad);
        EXPECT_FALSE(form.save()) << bad;
    }
    form.type(' ' + listener.url("hooks/abc") + '\n');
    EXPECT_TRUE(form.save());
    EXPECT_TRUE(notifier->settings().isSlack);
    EXPECT_EQ(notifier->host(), "127.0.0.1");
}

TEST(LoginStart, writesAnEntryThatNamesTheHomeAndRemovesIt)
{
    const QString file = QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
                         "/autostart/app.deaddrop.Deaddrop.desktop";
    LoginStart login;
    login.turn(true, "/a home/100% $sure");
    EXPECT_TRUE(LoginStart::isOn());
    EXPECT_THAT(readSmallFile(file), Mentions(R"("--in-tray" "--home" "/a home/100%% \\$sure")"));
    login.turn(false, {});
    EXPECT_FALSE(QFile::exists(file));
}

} // namespace

} // namespace dd::testing
