#pragma once

#include "service/session/session.h"

namespace dd {

struct Demo {
    /// The person's clone of the workflow repository.
    QString workflow;
    QStringList code;
    QString agentsFolder;

    /// The clone and the home of one of the agents.
    SessionOptions agent(const QString &name) const;
};

/// Builds real repositories in a new or empty folder and plays two weeks of work in them, through the same
/// operations as any user. The person's and the gatekeeper's keys go into `home`. Blocks; on a failure or
/// a cancellation it removes what it made.
Result<Demo> buildDemo(const QString &folder, const QString &home, const Job &job);

} // namespace dd
