#pragma once

#include "service/kits/gatekeeperplan.h"

#include <QMap>

namespace dd {

/// The guard: how a gatekeeper's client is started, so that it has Deaddrop's tools and no others, and reads
/// no repository, instruction file, setting or hook. start.sh is written from this. On Windows, where a batch
/// file could not quote it safely, the program follows it itself.
struct GuardedStart {
    /// Stands for the kit's folder, at the start of a variable's value.
    static constexpr const char *KitMark = "{kit}";

    QString program;
    QStringList arguments;
    /// Variables that keep naming a folder of the user's although HOME changes, each with its usual place in
    /// the home folder. They are read at each start.
    QMap<QString, QString> usersFolders;
    QMap<QString, QString> variables;
    QStringList unset;
    /// Within the kit: the folder that it starts in, and a file that is emptied first. Both are optional.
    QString folder, emptied;

    /// A headless client answers the prompt on its standard input.
    static GuardedStart of(const GatekeeperPlan &plan, bool isHeadless);

    /// For a script that is in the kit's folder, which `$kit` names. It passes its own arguments on.
    QStringList shellLines() const;
    /// Runs the client on this process's terminal, and returns its exit status.
    Result<int> run(const QString &kit, const QStringList &moreArguments) const;
};

} // namespace dd
