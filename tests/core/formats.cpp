// What each release stored opens whole.

#include "core/testing.h"

#include <QDir>

namespace dd::testing {

namespace {

/// Later versions may add keys, and must keep these.
void expectKept(const QJsonValue &now, const QJsonValue &then, const QString &place)
{
    for (const QString &key : then.toObject().keys())
        expectKept(now[key], then[key], place + u'.' + key);
    for (qsizetype i = 0; i < std::max(now.toArray().size(), then.toArray().size()); ++i)
        expectKept(now[i], then[i], place + u'.' + QString::number(i));
    if (!then.isObject() && !then.isArray()) {
        EXPECT_EQ(now, then) << place.toStdString();
    }
}

class Formats : public ::testing::Test
{
protected:
    QString cloneOf(const QString &bundle) const
    {
        QString clone = world.path(QFileInfo(bundle).baseName() + "-then.git");
        git({}, {"clone", "--quiet", "--bare", fixtures + bundle, clone});
        return clone;
    }

    /// A copy of a home, once it has given the answers in the file `expected`.
    User open(const QString &home, const QString &clone, const QString &expected) const
    {
        User user{world.path(QFileInfo(home).fileName()), clone, {}};
        copyFolder(fixtures + home, user.home);
        const QJsonObject answers = readJsonFile(fixtures + expected);
        EXPECT_GE(answers.size(), 4);
        for (const QString &command : answers.keys()) {
            const QByteArray output = user.cli(command.split(u' ') << "--json").output;
            expectKept(parseJsonObject(viewOf("{\"a\":" + output + '}'))["a"], answers[command], command);
        }
        return user;
    }

    World world;
    QString fixtures = sourceFolder() + "/tests/fixtures/";
};

TEST_F(Formats, aStoreOfVersionOneOpensWhole)
{
    const User ada = open("format-1/home", cloneOf("format-1/remote.bundle"), "format-1/expected.json");
    EXPECT_GT(ada("sync", {{"accept-remote", true}})["published"].toInt(), 0);
    ada.approveAll();
    EXPECT_THAT(ada.as("gk").titles(), Contains("A waiting draft"));
    EXPECT_EQ(ada("verify")["ok"], true);
    SessionOptions locked = ada.as("Bo").options();
    locked.askPassphrase = [](const QString &) { return QString("fixture"); };
    must(invoke(*must(Session::open(locked)), "issue new", {{"title", "With the old key"}}));
}

TEST_F(Formats, aProjectWithEveryKindOfRecordOpensWhole)
{
    const QString clone = cloneOf("release-0.2/remote.bundle");
    const QByteArray records = git(clone, {"grep", "-h", "kind", "__epiq_state__", "--", ".epiq/deaddrop"});
    for (auto kind = int(RecordKind::Successor); kind <= int(RecordKind::Rank); ++kind)
        EXPECT_THAT(records, Mentions("\"kind\":\"" + qs(nameOf(RecordKind(kind))) + u'"'));

    const User owner = open("release-0.2/home", clone, "release-0.2/expected.json").as("second-owner");
    const User host = open("release-0.2/host", clone, "release-0.2/expected-host.json");
    const QString approvals = cloneOf("release-0.2/approvals.bundle");
    for (const User &user : {owner, host}) {
        user("sync", {{"accept-remote", true}});
        user("approvals set", {{"address", approvals}});
    }
    owner.decide("relay approve", "A waiting draft");
    owner.decide("relay approve", "A waiting report");
    host.sync();
    const User gk = host.as("gk");
    EXPECT_EQ(rowWith(gk("outbox"), "text", "A waiting draft")["state"], "approved");
    EXPECT_THAT(gk.comments(rowWith(gk("issue list"), "title", "Found")["ref"].toString()),
                Contains("A waiting report"));
    EXPECT_EQ(owner("verify")["ok"], true);

    gk.file("Use correct-horse-battery");
    host.sync();
    owner.sync();
    EXPECT_EQ(owner.outcome("relay approve", {{"id", QJsonArray{owner.relay("horse")["id"]}}}),
              "holds-secret");
}

} // namespace

} // namespace dd::testing
