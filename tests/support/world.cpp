#include "support/world.h"

#include "base/files.h"
#include "base/text.h"
#include "platform/programs.h"

#include <QDir>

#include <filesystem>
#include <random>

namespace dd::testing {

void isolateEnvironment()
{
    static const QTemporaryDir home;
    for (const QString &name : QProcessEnvironment::systemEnvironment().keys()) {
        if (name.startsWith("GIT_") || name.startsWith("DEADDROP_") || name.startsWith("EPIQ_") ||
            name.startsWith("XDG_") || name.endsWith("_proxy", Qt::CaseInsensitive))
            qunsetenv(qPrintable(name));
    }
    for (const char *name : {"HOME", "USERPROFILE"})
        qputenv(name, home.path().toUtf8());
    qputenv("XDG_RUNTIME_DIR", home.path().toUtf8());
    qputenv("GIT_CONFIG_NOSYSTEM", "1");
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("TZ", "UTC0");
    writeFile(home.filePath(".gitconfig"),
              "[user]\nname = Ada\nemail = ada@example.org\n[init]\ndefaultBranch = main\n");
}

QString sourceFolder()
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/" DEADDROP_SOURCE_DIR);
}

QString samplePath(const QString &name)
{
    const QString path = sourceFolder() + "/../shared/samples/" + name;
    return QFile::exists(path) ? path : QString();
}

QByteArray git(const QString &folder, const QStringList &arguments, const QByteArray &input)
{
    const Outcome outcome =
        must(runCommand({.program = "git", .arguments = arguments, .folder = folder, .input = input}));
    if (!outcome.ok())
        throw std::runtime_error("git " + (arguments.join(u' ') + ": " + outcome.errors).toStdString());
    return outcome.output.trimmed();
}

void writeFile(const QString &path, const QByteArray &bytes, bool append)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(append ? QIODevice::Append : QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        throw std::runtime_error("cannot write " + path.toStdString());
}

void copyFolder(const QString &from, const QString &to)
{
    std::filesystem::copy(from.toStdString(), to.toStdString(), std::filesystem::copy_options::recursive);
}

QStringList column(const QJsonValue &list, const char *key)
{
    QStringList values;
    for (const auto &row : list.toArray())
        values << row.toObject().value(key).toString();
    return values;
}

QJsonValue rowWith(const QJsonValue &list, const char *key, const QString &text)
{
    for (const auto &row : list.toArray()) {
        if (row.toObject().value(key).toString().contains(text))
            return row;
    }
    throw std::runtime_error("no " + std::string(key) + " with “" + text.toStdString() + "” in " +
                             compactJson(list).toStdString());
}

Clock seededClock(unsigned seed, std::int64_t start)
{
    const auto random = std::make_shared<std::mt19937>(seed);
    return {[start] { return start; },
            [random](std::span<std::uint8_t> bytes) {
                std::ranges::generate(bytes, [&] { return static_cast<std::uint8_t>((*random)()); });
            }};
}

Reply User::attempt(std::string_view operation, const QJsonObject &arguments) const
{
    SessionOptions opening = options();
    opening.ifNoProject = operation == "init" ? IfNoProject::Create : IfNoProject::Fail;
    DD_TRY(const auto opened, Session::open(opening));
    return invoke(*opened, operation, arguments);
}

std::string User::outcome(std::string_view operation, const QJsonObject &arguments) const
{
    const Reply reply = attempt(operation, arguments);
    return reply ? "ok" : nameOf(reply.error().code);
}

Command User::command(const QStringList &arguments) const
{
    Command command{.program = platform::ownProgram(), .arguments = QStringList{"-C", clone} + arguments};
    command.environment.insert("DEADDROP_HOME", home);
    command.environment.insert("DEADDROP_AS", name);
    return command;
}

Outcome User::cli(const QStringList &arguments, const QByteArray &input) const
{
    Command run = command(arguments);
    run.input = input;
    return must(runCommand(run));
}

QJsonValue User::decide(const char *operation, const QString &text, QJsonObject arguments) const
{
    arguments["id"] = QJsonArray{relay(text)["id"]};
    return (*this)(operation, arguments);
}

void User::approveAll() const
{
    if (const QStringList ids = column((*this)("relay list"), "id"); !ids.isEmpty())
        (*this)("relay approve", {{"id", QJsonArray::fromStringList(ids)}});
}

Pusher::Pusher(QString folder, const QString &remote) : m_folder(std::move(folder))
{
    git({}, {"clone", "--quiet", "--branch", "__epiq_state__", remote, m_folder});
}

void Pusher::pull() const
{
    git(m_folder, {"fetch", "--quiet"});
    git(m_folder, {"reset", "--quiet", "--hard", "origin/__epiq_state__"});
}

QByteArrayList Pusher::lines(const QString &folder) const
{
    QByteArrayList all;
    for (const QFileInfo &log : QDir(path(folder)).entryInfoList({"*.jsonl"}))
        all << readSmallFile(log.filePath()).split('\n');
    all.removeAll(QByteArray());
    return all;
}

void Pusher::removeLines(const QByteArray &text) const
{
    for (const char *folder : {"events", "deaddrop"}) {
        for (const QFileInfo &log : QDir(path(folder)).entryInfoList({"*.jsonl"})) {
            QByteArrayList kept = readSmallFile(log.filePath()).split('\n');
            kept.removeIf([&](const QByteArray &line) { return line.contains(text); });
            writeFile(log.filePath(), kept.join('\n'));
        }
    }
}

void Pusher::push() const
{
    git(m_folder, {"add", "--all", "--force"});
    git(m_folder, {"commit", "--quiet", "--allow-empty", "--message", "by hand"});
    git(m_folder, {"push", "--quiet", "origin", "HEAD:refs/heads/__epiq_state__"});
}

World::World() : m_url(remote())
{
    git({}, {"init", "--quiet", "--bare", "--template=", remote()});
}

User World::machine(const QString &as)
{
    const QString folder = path("machine" + QString::number(++m_count));
    git({}, {"clone", "--quiet", "--template=", m_url, folder + "/clone"});
    return {folder + "/home", folder + "/clone", as};
}

User World::found()
{
    User root = machine();
    root("init");
    root("member add", {{"name", "gk"}, {"role", "gatekeeper"}});
    return root;
}

User World::enrol(const User &owner, const QString &name, const QString &role)
{
    User user = machine(name);
    const QJsonValue key = user("join", {{"root", owner("invite")["invitation"]}})["key"];
    owner.sync();
    owner("member approve", {{"key", key}, {"role", role}});
    // A gatekeeper may not sync; the person at its machine does.
    (role == "gatekeeper" ? user.as({}) : user).sync();
    return user;
}

QByteArray eventLine(const QByteArray &action, const QByteArray &payload, const QByteArray &parent,
                     const QByteArray &id)
{
    static IdSource ids(Clock::system());
    return R"({"v":1,"id":[")" + (id.isEmpty() ? toByteArray(ids.eventAfter(viewOf(parent))) : id) + "\"," +
           (parent.isEmpty() ? "null" : '"' + parent + '"') + "],\"" + action + "\":" + payload + '}';
}

QByteArray edgeOf(const User &user)
{
    return toByteArray(user.session()->projection().shared().order().edge());
}

} // namespace dd::testing
