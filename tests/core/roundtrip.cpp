// A project's JSON export imports to the same board.

#include "core/testing.h"
#include "service/issues/attachments.h"
#include "support/randomlog.h"

#include <QJsonDocument>

namespace dd::testing {

namespace {

/// Does what a seed says to a project, as its owner.
class ProjectMaker
{
public:
    ProjectMaker(const World &world, const User &owner, unsigned seed)
        : m_world(world), m_session(owner.session()), m_random(seed)
    {
    }

    void play()
    {
        const std::vector<std::function<void()>> steps = allSteps();
        m_refs << run("issue new", {{"title", "First"}})["ref"].toString();
        for (int step = 0; step < 90; ++step)
            m_random.pick(steps)();
    }

private:
    /// Many are refused, such as for naming what has been deleted.
    QJsonValue run(const char *operation, const QJsonObject &arguments = {})
    {
        return invoke(*m_session, operation, arguments).value_or(QJsonValue());
    }
    void onIssue(const char *operation, QJsonObject arguments = {})
    {
        arguments["ref"] = m_random.pick(m_refs);
        run(operation, arguments);
    }
    QString name()
    {
        return m_random.pick(QStringList{"a,b", "Doe, Kim", "=SUM(1)", "Größe 検索", "\"q\"; |", "Done",
                                         "Todo", "None", "007"});
    }
    QString text()
    {
        return name() +
               m_random.pick(QStringList{"", "\n\n- [ ] One\n- [x] Two", "\n```\n  {code}\n```", " h1. *x*"});
    }
    QString date()
    {
        return QDate(2027, 1, 1).addDays(static_cast<qint64>(m_random.below(400))).toString(Qt::ISODate);
    }
    QJsonValue any(const QJsonValue &list)
    {
        return list.toArray().isEmpty() ? QJsonValue()
                                        : list[static_cast<qsizetype>(m_random.below(
                                              static_cast<std::size_t>(list.toArray().size())))];
    }
    QJsonValue board() { return any(run("board list")); }
    QJsonValue lane() { return any(board()["lanes"])["id"]; }
    QJsonValue yesOrNo() { return m_random.below(3) == 0 ? "yes" : "no"; }
    void keep(const QJsonValue &filed)
    {
        if (filed["ref"].isString())
            m_refs << filed["ref"].toString();
    }

    void importSome()
    {
        const QString key = QString::number(m_random.below(1000));
        writeFile(m_world.path("old.csv"),
                  QStringLiteral("Key,Title,Status,Reporter,Created,Resolved,Comment\nK-%1,Old "
                                 "%1,%2,Ola,2021-01-10,,04/Mar/21 2:10 PM;Kim;Hello\n")
                      .arg(key, m_random.pick(QStringList{"Done", "Open", "Backlog"}))
                      .toUtf8());
        run("import", {{"file", m_world.path("old.csv")}, {"adopt", m_random.below(2) == 0}});
    }

    std::vector<std::function<void()>> allSteps()
    {
        const auto file = [this] {
            keep(run("issue new", {{"title", name()}, {"body", text()}, {"lane", lane()}}));
        };
        return {
            file,
            file,
            file,
            [this] { keep(run("remember", {{"title", name()}, {"body", text()}})); },
            [this] { run("board new", {{"title", name()}}); },
            [this] { run("board edit", {{"board", board()["id"]}, {"body", text()}}); },
            [this] { run("lane new", {{"title", name()}, {"board", board()["id"]}, {"body", text()}}); },
            [this] { run("lane edit", {{"lane", lane()}, {"done", yesOrNo()}, {"backlog", yesOrNo()}}); },
            [this] { run("lane edit", {{"lane", lane()}, {"title", name()}, {"last", true}}); },
            [this] { run("lane delete", {{"lane", lane()}}); },
            [this] { run("goal new", {{"name", name()}, {"body", text()}, {"target", date()}}); },
            [this] { onIssue("issue goal", {{"goal", any(run("goal list"))["id"]}}); },
            [this] {
                onIssue("issue edit", {{"priority", qs(m_random.pick(Priorities))},
                                       {"due", date()},
                                       {"estimate", 0.25 * static_cast<double>(m_random.below(9))}});
            },
            [this] { onIssue("issue tag", {{"tag", name()}}); },
            [this] { onIssue("issue assign", {{"name", name()}}); },
            [this] { onIssue("issue comment", {{"text", text()}}); },
            [this] {
                onIssue("issue link",
                        {{"kind", qs(m_random.pick(LinkKinds))}, {"target", m_random.pick(m_refs)}});
            },
            [this] { onIssue("issue link", {{"kind", "relates"}, {"target", m_refs.first()}}); },
            [this] { onIssue("issue move", {{"lane", lane()}, {"before", m_random.pick(m_refs)}}); },
            [this] { onIssue("issue close"); },
            [this] {
                onIssue("attachment add",
                        {{"file", "dot.gif"},
                         {"base64", QString(("GIF89a, and " + name()).toUtf8().toBase64())}});
            },
            [this] { importSome(); },
        };
    }

    const World &m_world;
    std::unique_ptr<Session> m_session;
    RandomLog m_random;
    QStringList m_refs;
};

QJsonObject only(const QJsonValue &object, const QStringList &keys)
{
    QJsonObject part;
    for (const QString &key : keys)
        part[key] = object[key];
    return part;
}

QJsonArray onlyOfEach(const QJsonValue &list, const QStringList &keys)
{
    QJsonArray parts;
    for (const QJsonValue item : list.toArray())
        parts << only(item, keys);
    return parts;
}

/// A line for each thing, read with the commands that users have and not through an export.
QStringList readingOf(const User &user, bool isGatekeeper = false)
{
    const auto session = user.session();
    const auto ask = [&](const char *operation, const QJsonObject &arguments = {}) {
        return must(invoke(*session, operation, arguments));
    };
    QStringList lines;
    for (const QJsonValue board : ask("board list").toArray())
        lines << compactJson(
            QJsonArray{only(board, {"title", "description"}),
                       onlyOfEach(board["lanes"], {"title", "description", "done", "backlog"})});
    lines << compactJson(onlyOfEach(ask("goal list"), {"name", "description", "target", "done", "total"}));
    for (const QJsonValue issue : ask("issue list", {{"all", true}, {"full", true}}).toArray()) {
        QJsonObject row = only(issue, {"ref", "title", "description", "board", "lane", "closed", "tags",
                                       "assignees", "goal", "priority", "due", "estimate"});
        QStringList links;
        for (const QJsonValue link : issue["links"].toArray())
            links << link["kind"].toString() + link["target"].toString();
        links.sort();
        row["links"] = links.join(u' ');
        row["comments"] = onlyOfEach(issue["comments"], isGatekeeper ? QStringList{"body"}
                                                                     : QStringList{"body", "time", "author"});
        if (!isGatekeeper) {
            row["origin"] = QJsonArray{issue["created"], issue["oldKey"],
                                       issue["imported"]["author"].toString(issue["author"].toString())};
            for (const QJsonValue image : issue["attachments"].toArray())
                lines << compactJson(only(image, {"name", "author"})) +
                             must(attachedBytes(*session, image["id"].toString().toStdString()));
        }
        lines << QString(compactJson(row));
    }
    // An approval does not prove who wrote a comment.
    return lines.replaceInStrings(" (unproven)", "")
           << (isGatekeeper ? QString() : column(ask("issue list", {{"cards", true}}), "moved").join(u' '));
}

class RoundTrip : public ::testing::TestWithParam<unsigned>
{
};

TEST_P(RoundTrip, anExportImportsToTheSameBoard)
{
    World world, other, third;
    const User ada = world.found(), fresh = other.found(), last = third.found();
    ProjectMaker(world, ada, GetParam()).play();
    const QString file = world.path("all.json");
    ada("export", {{"out", file}, {"what", GetParam() % 2 == 0 ? "issues" : "project"}});

    EXPECT_EQ(fresh("import", {{"file", file}})["warnings"], QJsonArray());
    EXPECT_EQ(readingOf(fresh), readingOf(ada));
    fresh.approveAll();
    EXPECT_EQ(readingOf(fresh), readingOf(ada));
    EXPECT_THAT(fresh("relay list").toArray(), IsEmpty());
    ada.approveAll();
    EXPECT_EQ(readingOf(fresh.as("gk"), true).filter("\"ref\""), readingOf(ada, true).filter("\"ref\""));

    for (const User &user : {ada, fresh}) {
        const qsizetype lines = user("log").toArray().size();
        EXPECT_EQ(user("import", {{"file", file}, {"update", true}})["differences"], QJsonArray());
        EXPECT_EQ(user("log").toArray().size(), lines);
    }
    fresh("export", {{"out", file}});
    last("import", {{"file", file}});
    EXPECT_EQ(readingOf(last), readingOf(ada));
}

INSTANTIATE_TEST_SUITE_P(
    Seeds, RoundTrip,
    ::testing::Range(1U,
                     1U + std::max(4U,
                                   static_cast<unsigned>(qEnvironmentVariableIntValue("ROUND_TRIP_SEEDS")))));

} // namespace

} // namespace dd::testing
