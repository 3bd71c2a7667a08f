#include "base/files.h"
#include "board/replay.h"
#include "core/testing.h"
#include "support/randomlog.h"

#include <QDir>

namespace dd::testing {

namespace {

class RoughLogs : public Gate
{
protected:
    void SetUp() override
    {
        ref = task("Größe 検索");
        report(ref, "A report");
        ada.approveAll();
    }
    /// A machine that has only ever seen the branch as it is now.
    User newcomer()
    {
        User user = world.machine("reader");
        must(user.session()->keyring().pin(*ada.session()->keyring().pinnedRoot()));
        return user;
    }
    static void rewrite(const Pusher &pusher, const std::function<QByteArray(QByteArray)> &change)
    {
        for (const char *folder : {"events", "deaddrop"}) {
            for (const QFileInfo &log : QDir(pusher.path(folder)).entryInfoList({"*.jsonl"}))
                writeFile(log.filePath(), change(readSmallFile(log.filePath())));
        }
    }
    /// In a process of its own, under a cap on memory and time.
    static Outcome capped(const User &user, const QStringList &arguments)
    {
        Command command = user.command(arguments);
        command.memory = std::uint64_t(2) << 30;
        command.deadline = std::chrono::seconds(120);
        return must(runCommand(command));
    }

    QString ref;
};

TEST_F(RoughLogs, theBoardAndItsSealsSurviveWhatMachinesDoToFiles)
{
    const QJsonValue expected = newcomer().show(ref);
    const QByteArray tip = world.tip();
    std::mt19937 random(1);
    const std::map<std::string, std::function<QByteArray(QByteArray)>> changes{
        {"CRLF", [](QByteArray text) { return text.replace("\n", "\r\n"); }},
        {"byte-order mark", [](const QByteArray &text) { return "\xef\xbb\xbf" + text; }},
        {"no last newline", [](const QByteArray &text) { return text.trimmed(); }},
        {"doubled", [](const QByteArray &text) { return text + text; }},
        {"shuffled",
         [&](const QByteArray &text) {
             QByteArrayList lines = text.split('\n');
             std::shuffle(lines.begin(), lines.end(), random);
             return lines.join('\n');
         }},
        {"conflict markers",
         [](const QByteArray &text) {
             return "<<<<<<< HEAD\n" + text + "=======\n" + text + ">>>>>>> theirs\n";
         }},
    };
    for (const auto &[name, change] : changes) {
        const Pusher pusher = world.pusher();
        rewrite(pusher, change);
        for (const char *junk : {"events/._a.jsonl", "deaddrop/._a.jsonl", "events/.DS_Store"})
            writeFile(pusher.path(junk), QByteArray("\0\5\26\7Mac OS X", 12));
        pusher.push();
        const User reader = newcomer();
        EXPECT_EQ(reader.show(ref), expected) << name;
        EXPECT_EQ(reader.alarms().contains("corrupt-line"), name == "conflict markers")
            << name << reader.alarms().join(u' ').toStdString();
        git(world.remote(), {"update-ref", "refs/heads/__epiq_state__", tip});
    }
}

TEST_F(RoughLogs, badTextAndOldNamesAndActionsLoadOrAreNamed)
{
    const Pusher pusher = world.pusher();
    const QByteArray issue = ada.show(ref)["id"].toString().toUtf8();
    const QByteArray edge = edgeOf(ada);
    const auto comment = [&](const QByteArray &id, const QByteArray &text) {
        return eventLine("add.issue.comment",
                         R"({"id":")" + id + R"(","issue":")" + issue + R"(","md":")" + text + "\"}", edge);
    };
    pusher.append("events/01ARZ3NDEKTSV4RRFFQ69G5FAV.jsonl", comment("c1", "bad \xff byte"));
    pusher.append("events/01arz3ndektsv4rrffq69g5fav~pending.jsonl",
                  comment("c2", R"(lone \ud83d surrogate)"));
    pusher.append("events/01arz3ndektsv4rrffq69g5fav.old.name.jsonl",
                  eventLine("tag.issue", R"({"id":")" + issue + "\"}", edge));
    pusher.push();
    const User reader = newcomer();
    EXPECT_THAT(reader.comments(ref),
                UnorderedElementsAre("A report", "bad \ufffd byte", "lone \ufffd surrogate"));
    EXPECT_THAT(column(reader("status")["alarms"], "message"), Contains(Mentions("old.name.jsonl")));
}

TEST_F(RoughLogs, pastEachLimitTheRefusalIsNamedAndTheProjectGoesOn)
{
    const QByteArray tip = world.tip();
    const auto attempt = [&](const char *cause, const QByteArray &files) {
        git(world.remote(), {"fast-import", "--quiet", "--force"},
            "commit refs/heads/__epiq_state__\ncommitter x <x@example.org> 1 +0000\ndata 0\nfrom " + tip +
                '\n' + files);
        const User reader = world.machine("reader");
        EXPECT_THAT(capped(reader, {"issue", "list"}).output, Mentions("Größe")) << cause;
        EXPECT_THAT(capped(reader, {"status"}).output, Mentions(cause));
        EXPECT_EQ(capped(reader, {"issue", "comment", ref, "Still here"}).status, 0) << cause;
        EXPECT_EQ(capped(reader, {"sync"}).status, 0) << cause;
        git(world.remote(), {"update-ref", "refs/heads/__epiq_state__", tip});
    };
    const auto file = [](const QByteArray &path, const QByteArray &bytes) {
        return "M 100644 inline .epiq/" + path + "\ndata " + QByteArray::number(bytes.size()) + '\n' + bytes +
               '\n';
    };
    attempt("long.jsonl",
            file("events/long.jsonl",
                 eventLine("edit.title", R"({"id":"x","name":")" + QByteArray(33 << 20, 'a') + "\"}", "p")));
    attempt("deep.jsonl",
            file("events/deep.jsonl",
                 eventLine("edit.title", QByteArray(100'000, '[') + QByteArray(100'000, ']'), "p")));
    attempt("aaaa.png", file("media/" + QByteArray(64, 'a') + ".png", QByteArray(17 << 20, '\0')));
    attempt("flood.jsonl", file("events/flood.jsonl", QByteArray("{}\n").repeated(6'000'000)));
    QByteArray tree;
    for (int i = 100'000; i < 160'000; ++i)
        tree +=
            "100644 blob e69de29bb2d1d6434b8b29ae775ad8c2e48c5391\tzz" + QByteArray::number(i) + ".jsonl\n";
    git(world.remote(), {"hash-object", "-w", "--stdin"});
    attempt("too large", "M 040000 " +
                             git(world.remote(), {"mktree"},
                                 git(world.remote(), {"ls-tree", tip + ":.epiq/events"}) + '\n' + tree) +
                             " .epiq/events\n");
}

TEST(Shapes, twoClonesThatAssignOnePersonLeaveOneAssignee)
{
    World world;
    const User ada = world.found();
    const QString ref = ada.file("Task");
    const User other = world.enrol(ada, "builder");
    for (const User &user : {ada, other})
        user("issue assign", {{"ref", ref}, {"name", "Zoe"}});
    for (const User &user : {ada, other, ada})
        user.sync();
    EXPECT_EQ(ada.show(ref)["assignees"], QJsonValue(QJsonArray{"Zoe"}));
}

} // namespace

} // namespace dd::testing
