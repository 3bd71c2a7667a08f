#pragma once

#include "support/coderepo.h"
#include "support/world.h"

#include <array>
#include <set>

namespace dd::testing {

/// Runs commands through the real program, and compares all that it prints with the files in `expected`.
/// It keeps two worlds in step: one is asked for JSON, and the other for what a person reads.
///
/// `who` is "ada" (the person), "gk" (the gatekeeper on her machine), or a name with a machine of its own.
/// That of "platform" is another team's, which works in the code repository.
/// `$W` stands for a world's folder, in commands and in what is recorded.
class Transcript
{
public:
    Transcript();

    /// Later steps go into the file of this name. With none they are not recorded.
    void topic(const QString &name);
    /// Returns the JSON reply.
    QJsonValue run(const QString &who, const QString &commandLine, const QByteArray &input = {});
    /// As the gatekeeper, the agent "builder" and the person, in that order. Returns the person's reply.
    QJsonValue runAsEach(const QString &commandLine, const QByteArray &input = {});
    /// Brings these machines up to date with each other, unrecorded.
    void sync(const QStringList &names = {"builder", "ada", "builder"});
    /// Calls a tool of a new MCP server, which `options` may make Epiq's, and returns the JSON in its text.
    QJsonValue call(const QString &who, const QString &tool, const QJsonObject &arguments = {},
                    const QStringList &options = {});
    /// Returns the names of the tools.
    QStringList listTools(const QString &who, const QStringList &options = {});

    void write(const QString &name, const QByteArray &bytes);
    /// To the code repository `$W/api.git`. Returns the commit's id.
    QString commit(const QString &message, const CodeRepo::Files &files, const QString &branch = "main");
    /// Adds a line to a log on the branch, with plain Git.
    void push(const QString &path, const QByteArray &line);
    void wait(std::chrono::hours time) { m_now += std::chrono::milliseconds(time).count(); }

    /// Each operation or tool that was tried, as "who: name"; and the names of those that worked.
    const std::set<QString> &tried() const { return m_tried; }
    const std::set<QString> &worked() const { return m_worked; }
    /// The first difference from each expected file. With UPDATE_SNAPSHOTS set, it rewrites them instead.
    QStringList differences() const;

private:
    struct Side {
        World world;
        CodeRepo code{world.path("api.git")};
        std::map<QString, User> machines;
    };

    Outcome start(Side &side, const QString &who, QStringList arguments, const QByteArray &input);
    QJsonArray serve(const QString &who, const QByteArray &requests, const QStringList &options);
    void advance(const QString &step);
    void record(const Side &side, const QString &text);

    std::array<Side, 2> m_sides;
    std::int64_t m_now = 1'800'000'000'000;
    QString m_topic, m_seed;
    std::map<QString, int> m_repeats;
    std::map<QString, QString> m_files;
    std::set<QString> m_tried, m_worked;
};

} // namespace dd::testing
