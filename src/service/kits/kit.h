#pragma once

#include "service/kits/sandboxkit.h"
#include "service/session/session.h"

#include <QStringList>

namespace dd {

struct MakeKit {
    /// An agent's name, or that of a gatekeeper on this machine.
    std::string name;
    /// The https addresses of code repositories.
    QStringList pushTo, readFrom;
    /// The workflow repository's address, if the sandbox reaches it another way than this machine does.
    std::optional<QString> url;
    QString tokenVariable = QStringLiteral("GITHUB_TOKEN");
    QString provider;
    /// Where to write the files. With none they are only returned.
    std::optional<QString> folder;

    bool operator==(const MakeKit &) const = default;
};

struct Kit {
    QString name;
    bool isForGatekeeper = false;
    std::vector<KitFile> files;
    /// Empty unless the files were written.
    QString folder;

    bool operator==(const Kit &) const = default;
};

/// It never replaces a file.
Result<Kit> makeKit(Session &session, const MakeKit &request);

} // namespace dd
