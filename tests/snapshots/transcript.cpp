#include "snapshots/transcript.h"

#include "base/files.h"
#include "support/pinning.h"

#include <QJsonDocument>
#include <QProcess>
#include <QRegularExpression>

namespace dd::testing {

namespace {

QJsonValue valueIn(const QByteArray &json)
{
    return QJsonDocument::fromJson('[' + json + ']').array().at(0);
}

QString operationIn(const QStringList &arguments)
{
    const QString twoWords = arguments.mid(0, 2).join(u' ');
    return findOperation(twoWords.toStdString()) ? twoWords : arguments.first();
}

/// Takes out what depends on the machine: the world's folder, ids hashed from it, and Git's version and
/// packing.
QString portable(QString text, const QString &folder)
{
    static const QList<std::pair<QRegularExpression, QString>> masks{
        {QRegularExpression(R"((api|remote)-[0-9a-f]{12}\b)"), "\\1-HASH"},
        {QRegularExpression(R"(Git \d+(\.\d+)+ is)"), "Git VERSION is"},
        {QRegularExpression(R"re("bytes": ?\d+(,\s*"commits"))re"), R"("bytes":N\1)"},
        {QRegularExpression(R"re("commitSha": "\w+")re"), R"("commitSha": SHA)"},
        {QRegularExpression(R"([\d.]+ (KiB|kB|KB|MiB|MB)\b(?![^\n]*(limit|image)))"), "SIZE"},
    };
    static const QRegularExpression padding(" {3,}");
    if (text.contains(folder))
        text.replace(folder, "$W").replace(padding, "  ");
    text.replace(QCoreApplication::applicationDirPath(), "$BIN");
    for (const auto &[form, mask] : masks)
        text.replace(form, mask);
    return text;
}

} // namespace

Transcript::Transcript()
{
    for (Side &side : m_sides) {
        side.machines["platform"] = {side.world.path("platform"), side.code.path()};
        side.machines["solo"] = {side.world.path("solo"), side.world.path("solo.git")};
        for (const char *name : {"solo.git", "server.git", "approvals.git"})
            git({}, {"init", "--quiet", "--bare", side.world.path(name)});
    }
}

void Transcript::topic(const QString &name)
{
    m_topic = name;
}

/// The seed comes from the step's own words, so that a new step changes the ids of no other.
void Transcript::advance(const QString &step)
{
    m_now += 10'000;
    m_seed = step + QString::number(++m_repeats[step]);
}

void Transcript::record(const Side &side, const QString &text)
{
    if (!m_topic.isEmpty())
        m_files[m_topic] += portable(text, side.world.path({}));
}

Outcome Transcript::start(Side &side, const QString &who, QStringList arguments, const QByteArray &input)
{
    const QString machine = who == "gk" ? "ada" : who;
    if (!side.machines.contains(machine))
        side.machines.emplace(machine, side.world.machine());
    const User user = side.machines.at(machine).as(who == "ada" ? QString() : who);
    Command command =
        pinned(user.command(arguments.replaceInStrings("$W", side.world.path({}))), m_now, m_seed);
    command.environment.insert("DEADDROP_NEW_PASSPHRASE", {});
    command.input = QByteArray(input).replace("$W", side.world.path({}).toUtf8());
    return must(runCommand(command));
}

QJsonValue Transcript::run(const QString &who, const QString &commandLine, const QByteArray &input)
{
    advance(who + commandLine);
    const QStringList arguments = QProcess::splitCommand(commandLine);
    const Outcome json = start(m_sides[0], who, arguments + QStringList{"--json"}, input);
    const Outcome text = start(m_sides[1], who, arguments, input);
    record(m_sides[1], QStringLiteral("\n$ [%1] %2\n").arg(who, commandLine) + text.output + text.errors);
    record(m_sides[0],
           QStringLiteral("-- status %1, and with --json %2:\n").arg(text.status).arg(json.status) +
               json.output + json.errors);
    m_tried.insert(who + ": " + operationIn(arguments));
    if (json.ok())
        m_worked.insert(operationIn(arguments));
    return valueIn(json.output);
}

QJsonValue Transcript::runAsEach(const QString &commandLine, const QByteArray &input)
{
    run("gk", commandLine, input);
    run("builder", commandLine, input);
    return run("ada", commandLine, input);
}

void Transcript::sync(const QStringList &names)
{
    const QString topic = std::exchange(m_topic, {});
    for (const QString &name : names)
        run(name, "sync");
    m_topic = topic;
}

QJsonArray Transcript::serve(const QString &who, const QByteArray &requests, const QStringList &options)
{
    advance(who + requests);
    start(m_sides[1], who, QStringList{"mcp"} + options, requests);
    QByteArray replies = start(m_sides[0], who, QStringList{"mcp"} + options, requests).output;
    return valueIn('[' + replies.trimmed().replace('\n', ',') + ']').toArray();
}

QJsonValue Transcript::call(const QString &who, const QString &tool, const QJsonObject &arguments,
                            const QStringList &options)
{
    const QJsonValue reply = serve(who, toolCall(tool, arguments), options).at(0);
    const QJsonValue text = valueIn(reply["result"]["content"][0]["text"].toString().toUtf8());
    // The text is shown unescaped, and the structured copy only by whether it says the same.
    QJsonObject shown = reply["result"].isObject() ? reply["result"].toObject() : reply.toObject();
    if (shown.contains("structuredContent"))
        shown["structuredContent"] = shown.value("structuredContent") == text;
    if (shown.contains("content"))
        shown["content"] = text;
    record(m_sides[0], QStringLiteral("\n[%1] %2 %3\n").arg(who, tool, compactJson(arguments)) +
                           QJsonDocument(shown).toJson());
    m_tried.insert(who + ": " + tool);
    if (reply["result"]["isError"] == false)
        m_worked.insert(tool);
    return text;
}

QStringList Transcript::listTools(const QString &who, const QStringList &options)
{
    const QJsonArray replies = serve(who,
                                     R"({"jsonrpc":"2.0","id":1,"method":"initialize","params":{}})"
                                     "\n"
                                     R"({"jsonrpc":"2.0","id":2,"method":"tools/list"})"
                                     "\n",
                                     options);
    const QJsonValue tools = replies.at(1)["result"]["tools"];
    record(m_sides[0], u'[' + who + "] " + replies.at(0)["result"]["instructions"].toString() + u'\n');
    for (const auto &tool : tools.toArray())
        record(m_sides[0], compactJson(tool) + '\n');
    return column(tools, "name");
}

void Transcript::write(const QString &name, const QByteArray &bytes)
{
    for (const Side &side : m_sides)
        writeFile(side.world.path(name), bytes);
}

QString Transcript::commit(const QString &message, const CodeRepo::Files &files, const QString &branch)
{
    QString id;
    for (Side &side : m_sides) {
        side.code.setClock(m_now / 1000);
        id = side.code.commit(message, files, branch);
    }
    advance(message);
    return id;
}

void Transcript::push(const QString &path, const QByteArray &line)
{
    for (Side &side : m_sides) {
        const Pusher pusher = side.world.pusher();
        pusher.append(path, line);
        pusher.push();
    }
}

QStringList Transcript::differences() const
{
    QStringList found;
    for (const auto &[name, text] : m_files) {
        const QString path = sourceFolder() + "/tests/snapshots/expected/" + name + ".txt";
        if (qEnvironmentVariableIsSet("UPDATE_SNAPSHOTS"))
            writeFile(path, text.toUtf8());
        const QStringList expected = QString::fromUtf8(readSmallFile(path, 1 << 26)).split(u'\n');
        const QStringList actual = text.split(u'\n');
        const qsizetype line = std::ranges::mismatch(expected, actual).in1 - expected.begin();
        if (expected != actual)
            found << QStringLiteral("%1:%2\n  expected: %3\n  actual:   %4\n")
                         .arg(path, QString::number(line + 1), expected.value(line), actual.value(line));
    }
    return found;
}

} // namespace dd::testing
