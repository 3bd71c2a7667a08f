#pragma once

#include "base/process.h"
#include "operations/operation.h"
#include "service/session/session.h"

#include <QTemporaryDir>

#include <stdexcept>

/// Real repositories and homes in a temporary folder. A step that should work and does not throws.
namespace dd::testing {

/// Gives the process a home and a Git configuration of its own, in which the person is Ada.
void isolateEnvironment();
QString sourceFolder();
/// Empty if the public samples are not beside the project.
QString samplePath(const QString &name);

template <class T>
T must(Result<T> result)
{
    if (!result)
        throw std::runtime_error(std::string(nameOf(result.error().code)) + ": " +
                                 result.error().text().toStdString());
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

QByteArray git(const QString &folder, const QStringList &arguments, const QByteArray &input = {});
void writeFile(const QString &path, const QByteArray &bytes, bool append = false);
void copyFolder(const QString &from, const QString &to);
/// The values of one key in a list of objects.
QStringList column(const QJsonValue &list, const char *key);
/// The first object in a list whose `key` contains `text`.
QJsonValue rowWith(const QJsonValue &list, const char *key, const QString &text);
Clock seededClock(unsigned seed, std::int64_t start);

/// One identity on one machine.
struct User {
    QString home, clone, name;

    User as(const QString &other) const { return {home, clone, other}; }
    SessionOptions options() const { return {.home = home, .path = clone, .as = name}; }
    std::unique_ptr<Session> session() const { return must(Session::open(options())); }
    /// Each call is a new session, as a new process would have.
    Reply attempt(std::string_view operation, const QJsonObject &arguments = {}) const;
    QJsonValue operator()(std::string_view operation, const QJsonObject &arguments = {}) const
    {
        return must(attempt(operation, arguments));
    }
    /// The error's code, or "ok".
    std::string outcome(std::string_view operation, const QJsonObject &arguments = {}) const;

    Command command(const QStringList &arguments) const;
    /// The real program.
    Outcome cli(const QStringList &arguments, const QByteArray &input = {}) const;
    QString storeFolder() const { return session()->store().folder(); }

    QString file(const QString &title) const
    {
        return (*this)("issue new", {{"title", title}})["ref"].toString();
    }
    void comment(const QString &ref, const QString &text) const
    {
        (*this)("issue comment", {{"ref", ref}, {"text", text}});
    }
    QJsonValue show(const QString &ref) const { return (*this)("issue show", {{"ref", ref}}); }
    QStringList comments(const QString &ref) const { return column(show(ref)["comments"], "body"); }
    QStringList titles() const { return column((*this)("issue list", {{"all", true}}), "title"); }
    QStringList alarms() const { return column((*this)("status")["alarms"], "kind"); }
    QJsonValue sync() const { return (*this)("sync"); }
    QJsonValue relay(const QString &text) const { return rowWith((*this)("relay list"), "text", text); }
    /// Answers the relay whose text contains `text`.
    QJsonValue decide(const char *operation, const QString &text, QJsonObject arguments = {}) const;
    void approveAll() const;
};

/// Someone with plain Git and push access.
class Pusher
{
public:
    Pusher(QString folder, const QString &remote);

    void pull() const;
    void append(const QString &path, const QByteArray &lines) const
    {
        writeFile(m_folder + "/.epiq/" + path, lines + '\n', true);
    }
    QString path(const QString &relative) const { return m_folder + "/.epiq/" + relative; }
    /// Every line of the logs in "events" or "deaddrop".
    QByteArrayList lines(const QString &folder) const;
    /// Removes each line that contains `text`, from every log.
    void removeLines(const QByteArray &text) const;
    void push() const;

private:
    QString m_folder;
};

class World
{
public:
    World();

    QString path(const QString &name) const { return m_root.filePath(name); }
    QString remote() const { return path("remote.git"); }
    /// Later clones use this address instead of the folder.
    void serveAt(const QString &url) { m_url = url; }
    /// A new clone with a new home.
    User machine(const QString &as = {});
    Pusher pusher() { return {path("pusher" + QString::number(++m_count)), remote()}; }
    QByteArray tip() const { return git(remote(), {"rev-parse", "__epiq_state__"}); }

    /// A protected project: its root, on whose machine there is a gatekeeper named "gk".
    User found();
    /// A new machine whose key `owner` has enrolled.
    User enrol(const User &owner, const QString &name, const QString &role = "agent");

private:
    QTemporaryDir m_root;
    QString m_url;
    int m_count = 0;
};

/// A line in Epiq's format, with a fresh id unless one is given. `payload` is JSON.
QByteArray eventLine(const QByteArray &action, const QByteArray &payload, const QByteArray &parent,
                     const QByteArray &id = {});
/// The id that the next event should take as its parent.
QByteArray edgeOf(const User &user);

} // namespace dd::testing
