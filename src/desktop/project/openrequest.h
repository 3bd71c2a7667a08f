#pragma once

#include "base/job.h"

namespace dd {

class Session;

/// A way to come by a project.
struct OpenRequest {
    /// Runs on the worker, and gives the repository's folder.
    std::function<Result<QString>(const Job &)> findFolder;
    /// What to do once it is open, if anything.
    std::function<Result<>(Session &)> firstStep;
    /// Whether a repository with no project gets one.
    bool creates = false;
    /// Whether a failure goes unmentioned.
    bool quietly = false;
    /// Whether nobody is waiting for it, so that it asks no questions and shows no preview.
    bool isInBackground = false;
};

/// Starts a project in a repository that holds none.
OpenRequest requestCreation(std::function<Result<QString>(const Job &)> findFolder);
OpenRequest requestFolder(const QString &path);
/// The first of them that is a project.
OpenRequest requestFirstOf(const QStringList &paths, const QString &home);
/// A project that has been open on this machine before, and is no demo.
OpenRequest requestKnown(const QString &path, const QString &home);
OpenRequest requestDemo(const QString &home);
/// A URL, a folder or an invitation. For a URL, a bare repository in the home stands in for a clone.
OpenRequest requestAddress(const QString &text, const QString &home);
/// A new workflow repository in the home, which publishes to `remote` if that is given.
OpenRequest requestNewProject(const QString &name, const QString &remote, const QString &home);

} // namespace dd
