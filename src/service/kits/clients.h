#pragma once

#include "base/result.h"

#include <QJsonObject>
#include <QStringList>

#include <cstdint>
#include <span>

namespace dd {

/// A program that runs a model with tools.
struct Client {
    /// As in `--client`. It is also the program's name.
    const char *name;
    const char *title;
    /// Its npm package, and the version that its kits were tried with.
    const char *package, *version;
    /// Where it reads the model's key, and the address that it sends that to.
    const char *keyVariable, *modelUrl;
    /// Whether all its own tools have been shown to turn off.
    bool canKeepGate;
};
std::span<const Client> allClients();
/// Null if there is none.
const Client *clientNamed(const QString &name);
/// What Gemini CLI needs in order to start with a key, and to contact nothing but its model.
QJsonObject unattendedGeminiSettings();

enum class Engine : std::uint8_t { SandboxRuntime, OpenShell, Container };
/// As in `--engine`.
const char *nameOf(Engine engine);
Engine engineNamed(const QString &name);

/// Looks on the PATH, and then where installers put programs, since a desktop's PATH is shorter than a
/// shell's. Empty if it is not installed.
QString findProgram(const QString &name);
tl::unexpected<Error> notInstalled(const QStringList &programs);
/// Fails on a system where a kit cannot start sandbox-runtime.
Result<> requireSandboxRuntime();
/// The programs that sandbox-runtime needs on this system, itself first.
QStringList programsOfSandboxRuntime();

} // namespace dd
