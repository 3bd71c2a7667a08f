#pragma once

#include "demo/demo.h"
#include "service/operation/operation.h"

#include <map>

namespace dd {

/// Runs the demo's steps on a clock of its own. After the first failure every step does nothing, so that
/// the story need not check each one.
class Stage
{
public:
    Stage(const QString &folder, QString home, Job job);

    const Demo &demo() const { return m_demo; }
    const std::optional<Error> &failure() const { return m_failure; }
    /// The person's store, once there is one.
    QString storeFolder() const;

    void setUpRepositories(const QStringList &agents);
    /// Moves the clock to a time so many hours before now.
    void at(double hoursAgo);
    /// `who` is empty for the person. The gatekeeper shares the person's machine; an agent has its own.
    /// "platform" is another team, on the board of the last code repository.
    QJsonValue run(const QString &who, const char *operation, const QJsonObject &arguments = {});
    /// The person answers every relay on an issue.
    void decide(const QJsonValue &ref, const char *operation, QJsonObject arguments = {});
    QJsonArray relayIds(const QString &who, const QJsonValue &ref);
    /// Commits one file to a code repository, on a branch that starts from main.
    void commit(const QString &who, const QString &repository, const QString &branch, const QString &subject,
                const QString &path, const QByteArray &content);

private:
    void git(const QStringList &arguments, const QByteArray &input = {});
    Result<Session *> sessionOf(const QString &who);

    QString m_folder, m_home;
    Job m_job;
    Demo m_demo;
    std::int64_t m_end, m_now;
    std::map<QString, std::unique_ptr<Session>> m_sessions;
    QStringList m_branches;
    std::optional<Error> m_failure;
};

void playStory(Stage &stage);

} // namespace dd
