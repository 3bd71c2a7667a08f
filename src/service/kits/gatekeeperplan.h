#pragma once

#include "base/result.h"
#include "service/kits/clients.h"

namespace dd {

struct GatekeeperPlan {
    /// The file in which a kit for Windows keeps its plan.
    static constexpr const char *FileName = "gatekeeper.json";

    QString name;
    /// One that can keep the gate.
    const Client *client = nullptr;
    /// Empty for the client's own choice.
    QString model, modelUrl;
    /// The workflow repository's clone, and the home that has the gatekeeper's key.
    QString repository, home;
    /// The command-line program that the client starts.
    QString program;

    QJsonObject toJson() const;
    static Result<GatekeeperPlan> readFrom(const QString &kit);
};

} // namespace dd
