// What must hold when drafts are decided on other machines, through an approvals remote.

#include "gate/crew.h"
#include "mcp/roletools.h"
#include "service/approvals/letter.h"
#include "service/session/outbox.h"
#include "store/traffic.h"
#include "support/farteam.h"
#include "support/httpserver.h"
#include "trust/envelope.h"

#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QDir>
#include <QScopeGuard>
#include <QThread>

namespace dd::testing {

namespace {

/// Each draft has a word of its own, by which a test follows it.
class FarCrew : public FarTeam
{
public:
    explicit FarCrew(unsigned seed) : random(seed)
    {
        order = ada.file("An order");
        syncAll();
    }

    /// An order, a comment or a plan, which is one relay.
    QString draft()
    {
        const QString word = "draft" + QString::number(++m_words) + "z";
        if (random.below(3) == 0) {
            const QString issue = ada.file("Order " + QString::number(m_words));
            ada.sync();
            host.sync();
            gk.comment(issue, word);
        } else if (random.below(2) == 0) {
            gk("issue new", {{"title", word}, {"priority", "high"}, {"tag", QJsonArray{"shared"}}});
        } else {
            gk("plan new", {{"orders", QJsonArray{QJsonObject{{"title", word}},
                                                  QJsonObject{{"title", "Then"}, {"after", 1}}}}});
        }
        return word;
    }

    const User &anyPerson() { return random.below(2) == 0 ? ada : kim; }
    static QSet<QString> waitingFor(const User &person)
    {
        return wordsIn(draftsFor(person).join(u' '), "draft");
    }
    QSet<QString> published() const { return wordsIn(QString::fromLatin1(everyObject()), "draft"); }

    RandomLog random;
    QString order;

private:
    int m_words = 0;
};

void forEachFarCrew(const std::function<void(FarCrew &)> &property)
{
    const auto seeds = static_cast<unsigned>(std::max(2, qEnvironmentVariableIntValue("GATE_SEEDS")));
    for (unsigned seed = 1; seed <= seeds && !::testing::Test::HasFailure(); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        FarCrew crew(seed);
        property(crew);
    }
}

/// What someone who guesses a text could look for.
QByteArrayList tracesOf(const QByteArray &text)
{
    QByteArrayList hashes{toByteArray(bytesOf(digestOf(viewOf(text))))};
    for (const auto algorithm :
         {QCryptographicHash::Md5, QCryptographicHash::Sha1, QCryptographicHash::Sha256})
        hashes << QCryptographicHash::hash(text, algorithm);
    QByteArrayList traces{text, text.toHex(), text.toBase64().chopped(4)};
    for (const QByteArray &hash : hashes)
        traces << hash.left(8) << hash.left(8).toHex();
    return traces;
}

TEST(Invariant, neitherRepositoryHasATraceOfADraftThatIsNotApproved)
{
    forEachFarCrew([](FarCrew &crew) {
        QSet<QString> all, approved;
        for (int round = 0; round < 6; ++round) {
            const QString word = *all.insert(crew.draft());
            crew.syncAll();
            if (round % 3 == 0)
                crew.anyPerson().decide("relay reject", word, {{"reason", "Never say " + word}});
            else if (round % 3 == 1)
                crew.anyPerson().decide("relay approve", *approved.insert(word));
        }
        crew.syncAll();
        EXPECT_EQ(crew.published(), approved);
        const QByteArray objects = crew.everyObject();
        for (const QString &word : all - approved) {
            for (const QByteArray &trace : tracesOf(word.toUtf8()))
                EXPECT_FALSE(objects.contains(trace)) << word.toStdString();
        }
        for (const Draft &draft : readDrafts(*crew.host.session(), WhichDrafts::All)) {
            const QByteArray id = QByteArray::fromStdString(toHex(draft.digest));
            EXPECT_EQ(objects.contains(id), draft.outcome == DraftOutcome::Approved);
        }
        // Nor does a rejection show how many drafts it was of.
        for (const QByteArray &record : crew.world.pusher().lines("deaddrop"))
            EXPECT_THAT(parseJsonObject(viewOf(record))["stubs"].toArray().size(), ::testing::AnyOf(0, 64));
    });
}

/// An envelope under the gatekeeper's name, with a draft that it never wrote.
QByteArray forgery(FarCrew &crew, const SigningKey &forger)
{
    const auto session = crew.host.session();
    const PublicKey gatekeeper = crew.gk.session()->identity().key;
    QJsonObject draft = parseJsonObject(session->notes(DraftNote).back().text);
    draft["id"] = freshId();
    draft["intent"] = QJsonObject{{"verb", "comment"}, {"issue", crew.order}, {"body", "draft0z"}};
    const QJsonObject letter{{"key", qs(toHex(gatekeeper))},
                             {"drafts", QJsonArray{QString(compactJson(draft))}}};
    const std::array readers{crew.ada.session()->identity().key, crew.kim.session()->identity().key};
    QByteArray bytes = toByteArray(Envelope::make(forger, session->projectId(), session->now() + 1000,
                                                  readers, viewOf(compactJson(letter))));
    return crew.random.below(2) == 0 ? bytes
                                     : bytes.replace(4, sizeof(PublicKey), toByteArray(bytesOf(gatekeeper)));
}

TEST(Invariant, whoeverWritesTheApprovalsRemoteCannotForgeAlterReplayOrReviveADraft)
{
    forEachFarCrew([](FarCrew &crew) {
        const QString name = FarTeam::envelopeNameOf(crew.gk);
        const auto agent = crew.builder.session();
        std::vector<QByteArray> seen;
        QSet<QString> undecided, approved;
        for (int round = 0; round < 8; ++round) {
            const QString word = *undecided.insert(crew.draft());
            crew.host.sync();
            seen.push_back(crew.envelopes()[name]);
            // Kim hears of no decision of Ada's through the approvals remote.
            crew.ada.sync();
            if (round % 3 != 2) {
                crew.ada.decide(round % 3 == 0 ? "relay reject" : "relay approve", word);
                undecided.remove(word);
            }
            if (round % 3 == 1)
                approved << word;

            QByteArray altered = seen.back();
            altered[static_cast<qsizetype>(crew.random.below(altered.size()))] ^= 1;
            for (const QByteArray &bytes :
                 {seen.back(), crew.random.pick(seen), altered, forgery(crew, *must(agent->signingKey()))}) {
                crew.forceEnvelopes(
                    {{crew.random.below(2) == 0 ? name : name.chopped(8) + "0000000" + QString::number(round),
                      bytes}});
                crew.kim.sync();
                EXPECT_EQ(FarCrew::waitingFor(crew.kim), undecided);
            }
        }
        crew.syncAll();
        EXPECT_EQ(FarCrew::waitingFor(crew.ada), undecided);
        EXPECT_EQ(crew.published(), approved);
    });
}

TEST(Invariant, aRevokedApproverGetsNoNewDraft)
{
    forEachFarCrew([](FarCrew &crew) {
        for (std::size_t before = 1 + crew.random.below(2); before > 0; --before)
            crew.draft();
        crew.syncAll();
        const auto revoked = crew.kim.session();
        const SigningKey &key = *must(revoked->signingKey());
        crew.ada("member revoke", {{"key", crew.kim("status")["key"]}});
        // The host has yet to hear of that, and may not be able to for a while.
        const QString word = "draft99z";
        QThread::msleep(2);
        crew.gk.file(word);
        QDir().rename(crew.world.remote(), crew.world.path("away"));
        EXPECT_EQ(crew.host.outcome("sync"), "unreachable");
        QDir().rename(crew.world.path("away"), crew.world.remote());
        QString readable;
        for (int round = 0; round < 2; ++round) {
            for (const QByteArray &bytes : crew.envelopes())
                readable += qs(
                    Envelope::verified(viewOf(bytes), revoked->projectId()).value().open(key).value_or(""));
            crew.host.sync();
        }
        EXPECT_THAT(readable, Mentions("draft1z"));
        EXPECT_THAT(readable, Not(Mentions(word)));
        crew.ada.sync();
        EXPECT_THAT(FarCrew::waitingFor(crew.ada), Contains(word));
    });
}

TEST(Invariant, aDraftThatTwoPeopleDecideAtOnceLeavesOnceAndARaceWithARejectionIsReportedToBoth)
{
    forEachFarCrew([](FarCrew &crew) {
        for (int round = 0; round < 6; ++round) {
            const QString word = crew.draft();
            crew.syncAll();
            const User &first = crew.anyPerson();
            const User &second = &first == &crew.ada ? crew.kim : crew.ada;
            const bool firstRejects = round % 3 == 1, secondRejects = round % 3 == 2;
            crew.offline([&] {
                first.decide(firstRejects ? "relay reject" : "relay approve", word);
                second.decide(secondRejects ? "relay reject" : "relay approve", word);
                second.comment(crew.order, "Written afterwards");
            });
            // Whoever writes the approvals remote may keep a rejection from the other.
            first.sync();
            if (crew.random.below(2) == 0)
                crew.forceEnvelopes({});
            second.sync();
            crew.syncAll();

            const int times = firstRejects ? 0 : 1;
            EXPECT_EQ(crew.world.pusher().lines("events").join().count(word.toUtf8()), times);
            EXPECT_EQ(crew.published().contains(word), times == 1);
            EXPECT_EQ(rowWith(crew.gk("outbox"), "text", word)["state"],
                      times == 1 ? "approved" : "rejected");
            EXPECT_EQ(crew.gk.comments(crew.order).size(), round + 1);
            for (const User *person : {&first, &second}) {
                const QJsonValue alarms = (*person)("status")["alarms"];
                EXPECT_EQ(column(alarms, "kind"),
                          firstRejects || secondRejects ? QStringList{"decided-at-once"} : QStringList());
                EXPECT_THAT((*person)("relay list").toArray(), IsEmpty());
                EXPECT_EQ((*person)("verify")["ok"], true);
                if (!alarms.toArray().isEmpty())
                    (*person)("alarm dismiss", {{"id", QJsonArray::fromStringList(column(alarms, "id"))}});
            }
        }
    });
}

/// A host whose two servers count its requests. The approvals server can be made to sit on a push.
class WatchedHost
{
public:
    template <class Condition>
    static bool await(ToolSet &tools, Condition condition)
    {
        for (const QDeadlineTimer deadline(60'000); !condition() && !deadline.hasExpired();
             QThread::msleep(20))
            tools.idle();
        return condition();
    }

    std::atomic<int> toWorkflow = 0, toApprovals = 0;
    std::atomic<bool> holdsPushes = false, isHolding = false;
    QString folder;
    HttpServer workflow{[this](const HttpRequest &request) {
        ++toWorkflow;
        return serveGit(folder, request);
    }};
    HttpServer approvals{[this](const HttpRequest &request) {
        ++toApprovals;
        while (holdsPushes && request.target.contains("receive-pack")) {
            isHolding = true;
            QThread::msleep(10);
        }
        return serveGit(folder, request);
    }};
    FarTeam team{[this](World &world, const QString &name) {
        folder = world.path("");
        return (name == "remote.git" ? workflow : approvals).url(name);
    }};
};

TEST(Invariant, noCallOfTheGatekeepersChangesWhenTheHostContactsEitherRemote)
{
    const auto restore = qScopeGuard([] { qunsetenv("DEADDROP_SYNC_SECONDS"); });
    WatchedHost watched;
    const QString ref = watched.team.ada.file("An order");
    watched.team.syncAll();
    const std::vector<std::pair<QString, QJsonObject>> calls{
        {"create_issue", {{"title", "New"}}},
        {"comment", {{"ref", ref}, {"text", "More"}}},
        {"create_plan", {{"orders", QJsonArray{QJsonObject{{"title", "Part"}}}}}},
        {"wait", {{"timeout", 0}}},
        {"list_issues", {}},
        {"outbox", {}}};
    {
        // Between two beats, there is no contact whatever it does.
        qputenv("DEADDROP_SYNC_SECONDS", "3600");
        const auto hour = [] { return QDateTime::currentSecsSinceEpoch() / 3600; };
        const qint64 began = hour();
        const std::int64_t heard = Traffic(watched.team.host.session()->store()).lastHeard();
        const auto tools = must(openRoleTools(watched.team.gk.options(), Role::Gatekeeper));
        ASSERT_TRUE(WatchedHost::await(
            *tools, [&] { return Traffic(watched.team.host.session()->store()).lastHeard() > heard; }));
        const std::pair before(watched.toWorkflow.load(), watched.toApprovals.load());
        RandomLog random(1);
        for (int i = 0; i < 30; ++i) {
            const auto &[name, arguments] = random.pick(calls);
            EXPECT_EQ(must(tools->call(name, arguments, {})).value()["isError"], false) << name.toStdString();
            QThread::msleep(40);
            tools->idle();
        }
        tools->finish();
        EXPECT_TRUE(hour() != began ||
                    std::pair(watched.toWorkflow.load(), watched.toApprovals.load()) == before);
    }
    // However long its drafts take to push, the workflow's syncs go on.
    qputenv("DEADDROP_SYNC_SECONDS", "1");
    watched.holdsPushes = true;
    const auto tools = must(openRoleTools(watched.team.gk.options(), Role::Gatekeeper));
    EXPECT_TRUE(WatchedHost::await(*tools, [&] { return watched.isHolding.load(); }));
    EXPECT_TRUE(WatchedHost::await(
        *tools, [&, before = watched.toWorkflow.load()] { return watched.toWorkflow > before + 4; }));
    watched.holdsPushes = false;
    EXPECT_TRUE(WatchedHost::await(*tools, [&] {
        return watched.team.kim.sync().isObject() && !FarTeam::draftsFor(watched.team.kim).isEmpty();
    }));
}

} // namespace

} // namespace dd::testing
