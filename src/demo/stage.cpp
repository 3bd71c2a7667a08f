#include "demo/stage.h"

#include "base/files.h"
#include "base/text.h"
#include "git/checkout.h"
#include "git/objects.h"
#include "git/refs.h"

#include <QDateTime>
#include <QDir>

namespace dd {

Stage::Stage(const QString &folder, QString home, Job job)
    : m_folder(folder), m_home(std::move(home)), m_job(std::move(job)),
      m_demo{folder + "/storefront",
             {folder + "/remotes/api.git", folder + "/remotes/web.git", folder + "/remotes/platform.git"},
             folder + "/agents"},
      m_end(Clock::system().now()), m_now(m_end - 15 * DayMs)
{
}

QString Stage::storeFolder() const
{
    const auto person = m_sessions.find({});
    return person == m_sessions.end() ? QString() : person->second->store().folder();
}

void Stage::perform(const std::function<Result<>()> &step)
{
    if (const Result<> done = m_failure ? Result<>() : step(); !done)
        m_failure = done.error();
}

void Stage::setUpRepositories(const QStringList &agents)
{
    perform([&]() -> Result<> {
        const QString remote = m_folder + "/remotes/workflow.git";
        for (const QString &path : QStringList{remote} + m_demo.code)
            DD_CHECK(Checkout::create(path, {}));
        DD_CHECK(Checkout::create(m_demo.workflow + "/.git", remote));
        DD_CHECK(Checkout::create(m_demo.agent("platform").path + "/.git", m_demo.code.last()));
        for (const QString &name : agents)
            DD_CHECK(Checkout::create(m_demo.agent(name).path + "/.git", remote));
        return writeUsersFile(
            m_demo.workflow + "/README.md",
            "# Storefront workflow\n\nThe board is on the state branch. Open this folder with Deaddrop.\n");
    });
}

void Stage::at(double hoursAgo)
{
    constexpr double HourMs = 3'600'000;
    m_now = std::max(m_now, m_end - static_cast<std::int64_t>(hoursAgo * HourMs));
    m_job.report(
        Msg::tr("Playing day %1 of 14…").arg(std::clamp(14 - static_cast<int>(hoursAgo / 24), 1, 14)));
}

QString Stage::dateIn(int days) const
{
    return QDateTime::fromMSecsSinceEpoch(m_end).date().addDays(days).toString(Qt::ISODate);
}

Result<Session *> Stage::sessionOf(const QString &who)
{
    if (const auto known = m_sessions.find(who); known != m_sessions.end())
        return known->second.get();
    const bool onHost = who.isEmpty() || who == "gatekeeper";
    SessionOptions options =
        onHost ? SessionOptions{.home = m_home, .path = m_demo.workflow, .as = who} : m_demo.agent(who);
    options.ifNoProject = who.isEmpty() || who == "platform" ? IfNoProject::Create : IfNoProject::Fail;
    options.clock.now = [this] { return m_now; };
    options.job.isCancelled = m_job.isCancelled;
    // The story says when to sync, which keeps the demo quick to build.
    options.syncsInBackground = true;
    DD_TRY(auto session, Session::open(options));
    return m_sessions.emplace(who, std::move(session)).first->second.get();
}

QJsonValue Stage::run(const QString &who, const char *operation, const QJsonObject &arguments)
{
    constexpr std::int64_t StepMs = 20'000;
    QJsonValue reply;
    perform([&]() -> Result<> {
        m_now = std::min(m_end, m_now + StepMs);
        DD_CHECK(m_job.proceed());
        DD_TRY(Session * session, sessionOf(who));
        DD_TRY(reply, invoke(*session, operation, arguments));
        return {};
    });
    return reply;
}

QJsonArray Stage::relayIds(const QString &who, const QJsonValue &ref)
{
    QJsonArray ids;
    for (const auto &relay : run(who, "relay list").toArray()) {
        if (relay.toObject()["issue"] == ref)
            ids << relay.toObject()["id"];
    }
    return ids;
}

void Stage::decide(const QJsonValue &ref, const char *operation, QJsonObject arguments)
{
    arguments["id"] = relayIds({}, ref);
    run({}, operation, arguments);
}

void Stage::commit(const QString &who, const QString &repository, const QString &branch,
                   const QString &subject, const QString &path, const QByteArray &content)
{
    perform([&]() -> Result<> {
        const QString gitDir = m_folder + "/remotes/" + repository + ".git";
        const QString ref = "refs/heads/" + branch;
        DD_TRY(const std::string main, readRef(gitDir, "refs/heads/main"));
        DD_TRY(const std::string tip, readRef(gitDir, ref));
        DD_TRY(const ObjectStore objects, ObjectStore::open(gitDir));
        const ObjectStore::Label label{QStringLiteral("%1 <%1@example.org>").arg(who).toStdString(),
                                       m_now / 1000, subject.toStdString()};
        DD_TRY(const std::string made, objects.commitAs(label, tip.empty() ? main : tip,
                                                        {{path.toStdString(), content.toStdString()}}));
        return moveRef(gitDir, ref, tip, made);
    });
}

} // namespace dd
