#include "base/files.h"
#include "core/testing.h"
#include "platform/programs.h"
#include "support/coderepo.h"
#include "support/httpserver.h"
#include "support/simulation.h"

#include <QDirIterator>
#include <QElapsedTimer>
#include <QProcess>
#include <QThread>

#include <csignal>
#include <random>
#include <sys/resource.h>
#include <unistd.h>

namespace dd::testing {

namespace {

int setting(const char *name, int usual)
{
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
}

TEST(Simulation, noWriteIsLostOrDoubledAndTheGateHolds)
{
    const int first = setting("SOAK_FIRST_SEED", 1);
    for (int seed = first; seed < first + setting("SOAK_SEEDS", 3); ++seed) {
        try {
            simulate(static_cast<unsigned>(seed), setting("SOAK_STEPS", 120));
        } catch (const std::runtime_error &broken) {
            ADD_FAILURE() << broken.what() << "; replay it with: ./dev soak 1 " << seed;
        }
    }
}

class Crashes : public Gate
{
protected:
    static std::unique_ptr<QProcess> start(const Command &command, const std::function<void()> &inChild)
    {
        auto process = std::make_unique<QProcess>();
        process->setProcessEnvironment(command.environment);
        platform::isolate(*process);
        if (inChild)
            process->setChildProcessModifier(inChild);
        process->start(command.program, command.arguments);
        process->waitForStarted();
        return process;
    }

    /// Kills it, with its helpers, at a random point of the time that it usually takes. True if it finished
    /// first.
    bool runAndKill(const User &user, const QStringList &arguments)
    {
        qint64 &usual = m_microseconds.try_emplace(arguments.mid(0, 2).join(u' '), 30'000).first->second;
        const auto process = start(user.command(arguments), {});
        QThread::usleep(m_random() % static_cast<unsigned long>(usual));
        platform::killTree(*process);
        process->waitForFinished();
        const bool finished = process->exitStatus() == QProcess::NormalExit;
        EXPECT_TRUE(!finished || process->exitCode() == 0) << process->readAllStandardError().toStdString();
        // The range follows the command's length, so that about five in six runs are cut short.
        usual = finished ? usual * 9 / 10 : usual * 51 / 50;
        kills += finished ? 0 : 1;
        return finished;
    }

    void expectSound(const User &user) const
    {
        user.sync();
        EXPECT_EQ(user("verify")["ok"], true) << compactJson(user("verify")).toStdString();
        git(world.remote(), {"fsck", "--no-dangling"});
    }

    int kills = 0;

private:
    std::mt19937 m_random{1};
    std::map<QString, qint64> m_microseconds;
};

TEST_F(Crashes, killsAtRandomPointsLoseNothingAndNeedNoRepair)
{
    const HttpServer server([&](const HttpRequest &request) { return serveGit(world.path(""), request); });
    world.serveAt(server.url("remote.git"));
    const User remote = world.enrol(ada, "far");
    CodeRepo code(world.path("code.git"));
    QStringList acknowledged;
    int round = 0;
    for (const int wanted = setting("SOAK_KILLS", 60); kills < wanted && !HasFailure(); ++round) {
        const User &writer = round % 2 == 0 ? agent : remote;
        const QString title = "Issue " + QString::number(round) + u'.';
        if (runAndKill(writer, {"issue", "new", title, "--body", "Text", "--tag", "whole"}))
            acknowledged << title;
        runAndKill(writer, {"sync"});
        writer.sync();
        ada.sync();
        if (const QJsonValue id = ada("relay list")[0]["id"];
            id.isString() && runAndKill(ada, {"relay", "approve", id.toString()})) {
            EXPECT_THAT(column(ada("relay list"), "id"), Not(Contains(id.toString())));
        }

        const User newcomer{world.path("home" + QString::number(round)), writer.clone, "reader"};
        runAndKill(newcomer, {"issue", "list"});
        ASSERT_EQ(newcomer.titles().size(), ada.titles().size()) << round;
        QDir(newcomer.home).removeRecursively();

        code.grow(2);
        runAndKill(ada, {"repo", "add", code.path()});
        const QJsonValue mirror = ada("repo add", {{"address", code.path()}})[0];
        git(mirror["mirror"].toString(), {"fsck", "--no-dangling"});
    }
    for (const User &user : {agent, remote, ada})
        expectSound(user);
    const QJsonValue issues = world.machine()("issue list");
    QStringList titles = column(issues, "title");
    EXPECT_EQ(titles.removeDuplicates(), 0);
    EXPECT_THAT(titles, ::testing::IsSupersetOf(acknowledged));
    EXPECT_EQ(ada("issue list", {{"query", "Text tag:whole"}}).toArray().size(), titles.size());
    std::printf("%d kills in %d rounds\n", kills, round);
}

TEST_F(Crashes, aDiskThatFillsAtAnyPointRefusesTheWriteAndKeepsTheRest)
{
    const QString ref = task();
    const QString journal = agent.storeFolder() + "/journal";
    const auto withRoomFor = [&](qint64 bytes, const QStringList &arguments) {
        const auto process = start(agent.command(arguments), [bytes] {
            const rlimit limit{static_cast<rlim_t>(bytes), static_cast<rlim_t>(bytes)};
            ::setrlimit(RLIMIT_FSIZE, &limit);
            std::signal(SIGXFSZ, SIG_IGN);
        });
        process->waitForFinished();
        return std::pair(process->exitCode(), QString(process->readAllStandardError()));
    };
    for (const qint64 room : {0, 1, 30, 400}) {
        const auto [status, said] =
            withRoomFor(QFileInfo(journal).size() + room, {"issue", "comment", ref, "Refused"});
        EXPECT_EQ(status, 1);
        EXPECT_THAT(said, Mentions("disk has room"));
        EXPECT_THAT(said, Mentions("File too large"));
    }
    EXPECT_EQ(withRoomFor(10, {"export", "--format", "csv", "--out", world.path("issues.csv")}).first, 1);
    EXPECT_FALSE(QFile::exists(world.path("issues.csv")));
    agent.comment(ref, "Kept");
    for (const qint64 room : {qint64(0), qint64(100), qint64(2000), QFileInfo(journal).size()})
        EXPECT_NE(withRoomFor(room, {"sync"}).first, 0) << room;
    expectSound(agent);
    EXPECT_THAT(world.machine().comments(ref), ElementsAre("Kept"));
}

TEST_F(Crashes, aReadOnlyHomeCanBeReadAndRefusesWrites)
{
    const QString ref = task();
    const auto readOnly = [&](const QStringList &arguments) {
        Command command = agent.command(arguments);
        command.arguments =
            QStringList{"--dev-bind", "/", "/", "--ro-bind", agent.home, agent.home, command.program} +
            command.arguments;
        command.program = "bwrap";
        return must(runCommand(command));
    };
    const Outcome listed = readOnly({"issue", "list"});
    if (listed.errors.startsWith("bwrap:"))
        GTEST_SKIP() << listed.errors.toStdString();
    EXPECT_THAT(listed.output, Mentions("Task"));
    EXPECT_THAT(readOnly({"issue", "comment", ref, "No"}).errors, Mentions("read-only"));
    EXPECT_THAT(readOnly({"doctor"}).output, Mentions("fault   store"));
    expectSound(agent);
}

TEST_F(Crashes, locksLeftByTheDeadBlockNothing)
{
    const HttpServer server([&](const HttpRequest &request) { return serveGit(world.path(""), request); });
    world.serveAt(server.url("remote.git"));
    const User far = world.enrol(ada, "far");
    for (const char *lock :
         {"sync.lock", "cache/repo.git/shallow.lock", "cache/repo.git/refs/deaddrop/fetched.lock",
          "cache/repo.git/packed-refs.lock", "cache/repo.git/config.lock"})
        writeFile(far.storeFolder() + u'/' + lock, "1");
    far.file("From afar");
    expectSound(far);

    QFile lock(world.remote() + "/refs/heads/__epiq_state__.lock");
    ASSERT_TRUE(lock.open(QIODevice::WriteOnly) &&
                lock.setFileTime(QDateTime::currentDateTime().addSecs(-60), QFile::FileModificationTime));
    agent.file("From here");
    expectSound(agent);
    EXPECT_EQ(world.machine().titles().size(), 2);
}

TEST_F(Crashes, twoHundredQuickProcessesAllSurviveAndAReadWritesNothing)
{
    const QString ref = task();
    for (int batch = 0; batch < 25; ++batch) {
        std::vector<std::unique_ptr<QProcess>> writers(8);
        for (std::size_t i = 0; i < writers.size(); ++i)
            writers[i] = start(
                agent.command({"issue", "comment", ref, QStringLiteral("%1.%2").arg(batch).arg(i)}), {});
        for (const auto &writer : writers)
            ASSERT_TRUE(writer->waitForFinished() && writer->exitCode() == 0);
    }
    EXPECT_GE(agent("status")["unpublished"].toInt(), 200);
    agent.sync();
    EXPECT_EQ(world.machine().comments(ref).size(), 200);

    const auto state = [&] {
        return readSmallFile(agent.storeFolder() + "/journal", 1 << 30) +
               git(world.remote(), {"for-each-ref"}) + git(agent.clone, {"for-each-ref"});
    };
    const QByteArray before = state();
    for (const QString &command :
         QStringList{"issue list", "issue show " + ref, "status", "log", "relay list", "graph", "timeline",
                     "metrics", "verify", "doctor", "export", "issue commits " + ref})
        EXPECT_EQ(agent.cli(command.split(u' ')).status, 0) << command.toStdString();
    EXPECT_TRUE(state() == before);
}

TEST_F(Crashes, theDoctorNamesEachFaultAndWhatToDo)
{
    const auto stateOf = [](const User &user, const char *check) {
        return rowWith(parseJsonObject(viewOf(user.cli({"doctor", "--json"}).output))["checks"], "name",
                       check)["state"]
            .toString();
    };
    EXPECT_THAT(column(agent("doctor")["checks"], "state"), ElementsAre("ok", "ok", "ok", "ok", "ok"));

    SessionOptions ahead = agent.options();
    ahead.clock = seededClock(1, Clock::system().now() + 2 * DayMs);
    must(invoke(*must(Session::open(ahead)), "issue new", {{"title", "From the future"}}));
    deliver();
    EXPECT_EQ(stateOf(ada, "clock"), "warning");
    QFile::setPermissions(QDir(agent.storeFolder() + "/keys").entryInfoList(QDir::Files).first().filePath(),
                          QFile::ReadOwner | QFile::ReadOther);
    EXPECT_EQ(stateOf(agent, "keys"), "fault");
    QDir().rename(world.remote(), world.path("away"));
    EXPECT_EQ(stateOf(agent, "remote"), "fault");
    writeFile(agent.storeFolder() + "/store.json", "garbled");
    EXPECT_EQ(stateOf(agent, "project"), "fault");
    EXPECT_EQ(agent.cli({"doctor"}).status, 1);
}

TEST_F(Crashes, endlessInputIsRefusedByName)
{
    QProcess process;
    const Command command = agent.command({"issue", "comment", task(), "-"});
    process.setProcessEnvironment(command.environment);
    process.setStandardInputFile("/dev/zero");
    process.start(command.program, command.arguments);
    ASSERT_TRUE(process.waitForFinished());
    EXPECT_EQ(process.exitCode(), 1);
    EXPECT_THAT(process.readAllStandardError(), Mentions("32 MiB"));
}

} // namespace

} // namespace dd::testing
