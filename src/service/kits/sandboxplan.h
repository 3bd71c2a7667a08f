#pragma once

#include "base/result.h"
#include "reading/trustlevel.h"
#include "service/kits/clients.h"
#include "service/security/grants.h"

#include <map>
#include <optional>
#include <vector>

namespace dd {

/// An http or https address that a sandbox's rules can name.
struct Address {
    /// `origin` and `path` are as written, since that is what a client will ask for.
    QString origin, path;
    QString scheme, host;
    int port = 0;

    /// It refuses a user name, a password and any glob character.
    static Result<Address> parse(const QString &url);
    QString url() const { return origin + path; }
    QString hostAndPort() const { return host + u':' + QString::number(port); }
};

/// Everything that an agent's or an auditor's kit is made from, all checked.
struct SandboxPlan {
    struct Repository {
        Address address;
        bool mayPush = false;
        /// The name of its clone.
        QString folder;
    };
    /// A token, and the one host that it is offered to.
    struct Token {
        Address host;
        QString variable;
    };

    QString name;
    Role role = Role::Agent;
    /// The root's fingerprint, and the content of Epiq's project file.
    QString root, projectFile;
    Repository workflow;
    std::vector<Repository> code;
    /// The workflow's comes first.
    std::vector<Token> tokens;
    /// OpenShell's. Empty for no credential binding.
    QString provider;

    /// With a client, the kit starts it too. The rest of these are for that.
    const Client *client = nullptr;
    Engine engine = Engine::OpenShell;
    QString model;
    Address modelAddress;
    /// Where the kit will lie, and the folders of this machine that the sandbox must not read.
    QString folder;
    QStringList hidden;

    std::vector<Repository> repositories() const;
    /// Their addresses, and the kit's folder if it has one.
    QStringList places() const;
    /// Separated by spaces.
    QString tokenVariables() const;
};

/// For a plan with a client.
Grants grantsOf(const SandboxPlan &plan);

} // namespace dd
