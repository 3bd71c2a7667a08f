#pragma once

#include "service/session/session.h"

/// Builds the demo project.
namespace dd {

/// Where the demo's repositories are.
struct Demo {
    /// The person's clone of the workflow repository.
    QString workflow;
    /// The code repositories that the demo links.
    QStringList code;
    QString agentsFolder;

    /// The options that open a session as one of the agents, in its own clone and home.
    SessionOptions agent(const QString &name) const;
};

/// Builds real repositories in a new or empty folder and plays two weeks of work in them, through the same
/// operations as any user. The person's and the gatekeeper's keys go into `home`. Blocks; on a failure or
/// a cancellation it removes what it made.
Result<Demo> buildDemo(const QString &folder, const QString &home, const Job &job);

} // namespace dd
