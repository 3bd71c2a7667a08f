#pragma once

#include "base/result.h"

#include <QStringList>

#include <vector>

/// The files that put one agent in an OpenShell sandbox, or connect a gatekeeper's client.
namespace dd {

struct KitFile {
    QString name, purpose, content;

    bool operator==(const KitFile &) const = default;
};

struct SandboxPlan {
    QString name;
    QString workflowUrl;
    QStringList pushTo, readFrom;
    QString root;
    QString tokenVariable;
    /// Empty for no credential binding.
    QString provider;
};

Result<std::vector<KitFile>> agentKit(const SandboxPlan &plan);
std::vector<KitFile> gatekeeperKit(const QString &name, const QString &program, const QString &repository,
                                   const QString &home);

} // namespace dd
