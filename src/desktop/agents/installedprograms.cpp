#include "desktop/agents/installedprograms.h"

#include "service/kits/localrunners.h"

#include <QDir>

namespace dd {

QString InstalledPrograms::adviceFor(const QStringList &missing)
{
    QStringList npm;
    QStringList system;
    for (const QString &program : missing) {
        if (const Client *client = clientNamed(program); client || program == "srt")
            npm << (client ? client->package : "@anthropic-ai/sandbox-runtime");
        else
            system << QMap<QString, QString>{{"bwrap", "bubblewrap"},
                                             {"rg", "ripgrep"},
                                             {"node", "Node.js 22"}}
                          .value(program, program);
    }
    QStringList sentences;
    if (!system.isEmpty())
        sentences << tr("Install %1 from your system's packages.").arg(system.join(", "));
    if (!npm.isEmpty())
        sentences << tr("Run “npm install --global %1”.").arg(npm.join(u' '));
    return sentences.join(u' ');
}

void InstalledPrograms::look()
{
    const auto entryOf = [](const QString &title, const QString &program, const QStringList &missing) {
        return Entry{title,
                     missing.isEmpty() ? QDir::toNativeSeparators(findProgram(program)) : adviceFor(missing),
                     missing.isEmpty()};
    };
    std::vector<Entry> entries{entryOf("sandbox-runtime", "srt", programsMissingFor(dd::Role::Agent, {}))};
    if (const Result<> possible = requireSandboxRuntime(); !possible)
        entries.front() = {"sandbox-runtime", possible.error().text(), false};
    for (const Client &client : allClients())
        entries.push_back(
            entryOf(client.title, client.name, programsMissingFor(dd::Role::Gatekeeper, client.name)));
    setItems(entries, &Entry::title);
}

QVariant InstalledPrograms::valueOf(int row, int role) const
{
    const auto &entry = itemAt<Entry>(row);
    return role == InstalledRole ? QVariant(entry.isInstalled)
           : role == DetailRole  ? QVariant(entry.detail)
                                 : QVariant();
}

} // namespace dd
