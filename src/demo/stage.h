#pragma once

#include "demo/demo.h"
#include "operations/operation.h"

#include <map>

namespace dd {

/// Carries out the steps of the demo's story on a simulated clock. After the first failure every step does
/// nothing, so that the story need not check each one.
class Stage
{
public:
    Stage(const QString &folder, QString home, Job job);

    const Demo &demo() const { return m_demo; }
    const std::optional<Error> &failure() const { return m_failure; }
    /// The person's store, once there is one.
    QString storeFolder() const;

    void setUpRepositories(const QStringList &agents);
    /// Moves the clock forward to so many hours before the real present.
    void at(double hoursAgo);
    /// So many days from the real present, in the form 2027-02-01.
    QString dateIn(int days) const;
    /// Runs an operation as `who`, and returns its reply. An empty name is the person, whose machine the
    /// gatekeeper shares, and each agent has a machine of its own. "platform" is another team, which works on
    /// the board of the last code repository.
    QJsonValue run(const QString &who, const char *operation, const QJsonObject &arguments = {});
    /// Has the person run `operation`, such as "relay approve", on every relay that is waiting on an issue.
    void decide(const QJsonValue &ref, const char *operation, QJsonObject arguments = {});
    /// The ids of the relays that `who` sees waiting on an issue.
    QJsonArray relayIds(const QString &who, const QJsonValue &ref);
    /// Commits one file to a code repository, on a branch that starts from main.
    void commit(const QString &who, const QString &repository, const QString &branch, const QString &subject,
                const QString &path, const QByteArray &content);

private:
    void perform(const std::function<Result<>()> &step);
    Result<Session *> sessionOf(const QString &who);

    QString m_folder, m_home;
    Job m_job;
    Demo m_demo;
    std::int64_t m_end, m_now;
    std::map<QString, std::unique_ptr<Session>> m_sessions;
    std::optional<Error> m_failure;
};

/// Plays the demo's two weeks of work on a stage.
void playStory(Stage &stage);

} // namespace dd
