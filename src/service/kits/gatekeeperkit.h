#pragma once

#include "service/kits/clients.h"
#include "service/kits/kitfiles.h"

namespace dd {

struct GatekeeperPlan {
    QString name;
    /// One that can keep the gate.
    const Client *client = nullptr;
    /// Empty for the client's own choice.
    QString model, modelUrl;
    /// The workflow repository's clone, and the home that has the gatekeeper's key.
    QString repository, home;
};

/// The files that connect a gatekeeper's client to Deaddrop, and to nothing else.
KitFiles gatekeeperKit(const GatekeeperPlan &plan);

} // namespace dd
