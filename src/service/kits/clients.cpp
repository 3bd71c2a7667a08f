#include "service/kits/clients.h"

#include "platform/programs.h"

#include <QDir>

#include <array>

namespace dd {

namespace {

constexpr std::array<Client, 4> Clients{{
    {"claude", "Claude Code", "@anthropic-ai/claude-code", "2.1.358", "ANTHROPIC_API_KEY",
     "https://api.anthropic.com", true},
    // It always offers tools that run code and read MCP resources.
    {"codex", "Codex", "@openai/codex", "0.177.3", "OPENAI_API_KEY", "https://api.openai.com", false},
    {"gemini", "Gemini CLI", "@google/gemini-cli", "0.72.0", "GEMINI_API_KEY",
     "https://generativelanguage.googleapis.com", true},
    {"opencode", "opencode", "opencode-ai", "1.19.5", "ANTHROPIC_API_KEY", "https://api.anthropic.com", true},
}};

} // namespace

std::span<const Client> allClients()
{
    return Clients;
}

const Client *clientNamed(const QString &name)
{
    const auto *const found =
        std::ranges::find_if(Clients, [&](const Client &client) { return name == client.name; });
    return found == Clients.end() ? nullptr : &*found;
}

QJsonObject unattendedGeminiSettings()
{
    return {{"security", QJsonObject{{"auth", QJsonObject{{"selectedType", "gemini-api-key"}}}}},
            {"privacy", QJsonObject{{"usageStatisticsEnabled", false}}},
            {"general", QJsonObject{{"enableAutoUpdate", false}, {"enableAutoUpdateNotification", false}}}};
}

const char *nameOf(Engine engine)
{
    return std::array{"srt", "openshell", "container"}.at(static_cast<std::size_t>(engine));
}

Engine engineNamed(const QString &name)
{
    return name == nameOf(Engine::OpenShell)   ? Engine::OpenShell
           : name == nameOf(Engine::Container) ? Engine::Container
                                               : Engine::SandboxRuntime;
}

QString findProgram(const QString &name)
{
    if (QString onPath = platform::locateProgram(name); !onPath.isEmpty())
        return onPath;
    const QDir home = QDir::home();
    QStringList folders;
    for (const char *folder :
         {".local/bin", ".npm-global/bin", ".volta/bin", ".bun/bin", ".opencode/bin", "AppData/Roaming/npm"})
        folders << home.filePath(folder);
    for (const QFileInfo &version :
         QDir(home.filePath(".nvm/versions/node")).entryInfoList({"v*"}, QDir::Dirs, QDir::Time))
        folders << version.filePath() + "/bin";
    return platform::locateProgram(name, folders << "/opt/homebrew/bin" << "/usr/local/bin");
}

tl::unexpected<Error> notInstalled(const QStringList &programs)
{
    return fail(ErrorCode::NoProgram,
                Msg::tr("These programs are not installed: %1.").arg(programs.join(", ")),
                Msg::tr("Install that, and try again."));
}

Result<> requireSandboxRuntime()
{
    if (platform::IsWindows)
        return fail(ErrorCode::NoProgram, Msg::tr("An agent's kit for sandbox-runtime needs Linux or macOS."),
                    Msg::tr("Make a kit for a container or for OpenShell, or use Deaddrop inside WSL."));
    return {};
}

QStringList programsOfSandboxRuntime()
{
    const QStringList everywhere{"srt", "node", "rg", "git"};
    return QSysInfo::kernelType() == "linux" ? everywhere + QStringList{"bwrap", "socat"} : everywhere;
}

} // namespace dd
