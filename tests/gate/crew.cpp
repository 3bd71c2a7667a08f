#include "gate/crew.h"

#include "base/files.h"

#include <QRegularExpression>

namespace dd::testing {

Crew::Crew(unsigned seed) : random(seed)
{
    ada.sync();
    for (const char *lane : {"Ship it", "Refused"})
        ada("lane new", {{"title", lane}});
    for (int i = 0; i < 3; ++i)
        m_firstOrder =
            ada("issue new", {{"title", word("person")}, {"body", word("person")}})["id"].toString();
    syncAll();
}

QString Crew::word(const char *author)
{
    return author + QString::number(++m_words) + u'z';
}

QString Crew::anyIssue(const User &user)
{
    const QStringList refs = column(user("issue list", {{"all", true}}), "id");
    return refs.isEmpty() ? m_firstOrder : random.pick(refs);
}

void Crew::write(const User &user, const char *author)
{
    const QString ref = anyIssue(user);
    const QString lane = random.pick(std::array{"Todo", "Done", "Ship it", "Refused"});
    const std::vector<std::pair<const char *, QJsonObject>> writes{
        {"issue new", {{"title", word(author)}, {"body", word(author)}, {"tag", QJsonArray{word(author)}}}},
        {"issue comment", {{"ref", ref}, {"text", word(author)}}},
        {"issue comment", {{"ref", ref}, {"text", word(author)}}},
        {"issue edit", {{"ref", ref}, {"body", word(author)}}},
        {"issue edit", {{"ref", ref}, {"title", word(author)}}},
        {"issue move", {{"ref", ref}, {"lane", lane}}},
        {"issue tag", {{"ref", ref}, {"tag", random.pick(std::array{"bug", "safe"})}}},
        {"issue link", {{"ref", ref}, {"kind", "relates"}, {"target", anyIssue(user)}}},
        {"remember", {{"title", word(author)}}},
    };
    const auto [operation, arguments] = random.pick(writes);
    const std::string outcome = user.outcome(operation, arguments);
    EXPECT_NE(outcome, "usage") << operation;
}

void Crew::agentActs()
{
    const User &agent = anyAgent();
    agent.sync();
    write(agent, "agent");
    if (random.below(4) > 0)
        agent.sync();
}

void Crew::personWrites()
{
    const User &person = anyPerson();
    if (random.below(3) > 0)
        person.sync();
    write(person, "person");
    if (random.below(3) > 0)
        person.sync();
}

QJsonValue Crew::personDecides(const User &person)
{
    person.sync();
    const QJsonArray relays = person("relay list").toArray();
    if (relays.isEmpty())
        return {};
    const QJsonValue relay = random.pick(relays);
    const bool approves = random.below(4) > 0;
    const Reply reply =
        person.attempt(approves ? "relay approve" : "relay reject", {{"id", QJsonArray{relay["id"]}}});
    return reply && approves ? relay : QJsonValue();
}

void Crew::pushUnsigned(const std::vector<std::pair<QByteArray, QJsonObject>> &events)
{
    ada.sync();
    const Pusher pusher = world.pusher();
    QByteArray parent = edgeOf(ada);
    for (const auto &[action, payload] : events) {
        const QByteArray line = eventLine(action, compactJson(payload), parent);
        pusher.append("events/stranger.jsonl", line);
        parent = parseJsonObject(viewOf(line))["id"][0].toString().toUtf8();
    }
    pusher.push();
}

void Crew::attackLines()
{
    ada.sync();
    const auto session = ada.session();
    random.learn(session->projection().shared().board());
    for (const Event *event : session->projection().shared().order().sequence())
        random.learnEvent(event->id);
    const Pusher pusher = world.pusher();
    for (int i = 0; i < 3; ++i)
        pusher.append("events/stranger.jsonl", toByteArray(random.next(i > 0)));
    pusher.push();
    pushUnsigned(
        {{"add.issue.comment", {{"id", freshId()}, {"issue", anyIssue(ada)}, {"md", word("stranger")}}}});
}

void Crew::attackBranch()
{
    ada.sync();
    const Pusher pusher = world.pusher();
    const QString branch = "refs/heads/__epiq_state__";
    const auto replaceByFile = [&](const QString &folder) {
        QDir(pusher.path(folder)).removeRecursively();
        writeFile(QDir::cleanPath(pusher.path(folder)), "no folder");
    };
    const auto changeProject = [&] {
        writeFile(pusher.path("project.json"), toByteArray(ProjectFile{freshId().toStdString()}.bytes()));
    };
    switch (random.below(10)) {
    case 0: git(world.remote(), {"update-ref", "-d", branch}); return;
    case 1:
        git(world.remote(), {"update-ref", branch,
                             random.pick(git(world.remote(), {"rev-list", "-n5", branch}).split('\n'))});
        return;
    case 2: changeProject(); break;
    case 3:
        changeProject();
        QDir(pusher.path("events")).removeRecursively();
        QDir(pusher.path("deaddrop")).removeRecursively();
        pusher.append("events/other.jsonl",
                      eventLine("init.workspace", R"({"id":"W","name":"Other","rank":"1"})", ""));
        break;
    case 4:
        writeFile(pusher.path("project.json"), random.pick(std::array{"", "[]", "{\"projectId\":7}"}));
        break;
    case 5: replaceByFile(random.pick(std::array{"events", "deaddrop", ""})); break;
    case 6: {
        // A folder where a log was.
        const QString log = "deaddrop/" + random.pick(QDir(pusher.path("deaddrop")).entryList({"*.jsonl"}));
        QFile::remove(pusher.path(log));
        pusher.append(log + "/inside", "{}");
        break;
    }
    case 7: pusher.removeLines(random.pick(pusher.lines("deaddrop"))); break;
    case 8: pusher.removeLines(random.pick(pusher.lines("events"))); break;
    default:
        pusher.append("deaddrop/junk.jsonl",
                      QByteArray(random.pick(pusher.lines("deaddrop"))).replace("\"time\":", "\"time\":1"));
        pusher.append("events/junk.jsonl", "{\"v\":1");
    }
    pusher.push();
}

void Crew::syncAll() const
{
    for (int round = 0; round < 2; ++round) {
        for (const User *user : {&ada, &kim, &builder, &tester})
            user->sync();
    }
}

QString Crew::readings(Session &session)
{
    const auto read = [&](const char *operation, const QJsonObject &arguments = {}) {
        return invoke(session, operation, arguments).value_or(QJsonValue());
    };
    QString all = textOf(read("board list")) + textOf(read("goal list")) + textOf(read("tag list"));
    const Board &board =
        session.isGated() ? session.projection().cleared().board() : session.projection().shared().board();
    for (const Node *issue : issuesInBoardOrder(board, true)) {
        // The order as it was given is from the cleared view, which not every machine has.
        QJsonObject shown = read("issue show", {{"ref", qs(issue->id)}}).toObject();
        shown.remove("asGiven");
        all += textOf(shown);
    }
    return all;
}

QString Crew::history() const
{
    return QString::fromUtf8(git(world.remote(), {"log", "--all", "--patch", "--text"}));
}

QSet<QString> wordsIn(const QString &text, const char *author)
{
    QSet<QString> words;
    for (const auto &match :
         QRegularExpression(QStringLiteral("\\b%1\\d+z\\b").arg(author)).globalMatch(text))
        words << match.captured();
    return words;
}

QString textOf(const QJsonValue &json)
{
    return QString::fromUtf8(compactJson(json)).replace("\\n", " ");
}

QString freshId()
{
    return qs(IdSource(Clock::system()).fresh());
}

void forEachCrew(const std::function<void(Crew &)> &property, unsigned usualSeeds)
{
    const auto wanted = static_cast<unsigned>(qEnvironmentVariableIntValue("GATE_SEEDS"));
    for (unsigned seed = 1; seed <= std::max(usualSeeds, wanted) && !::testing::Test::HasFailure(); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        Crew crew(seed);
        property(crew);
    }
}

} // namespace dd::testing
