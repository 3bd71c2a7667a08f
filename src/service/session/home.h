#pragma once

#include "base/result.h"

#include <string_view>

namespace dd {

/// The private folder of this user's keys and stores. It must never be mounted into a sandbox.
class Home
{
public:
    /// An empty path means DEADDROP_HOME, or else the user's data directory.
    explicit Home(const QString &path = {});

    const QString &path() const { return m_path; }
    QString projectFolder(std::string_view projectId) const;

    /// The store that a repository was tied to on first use, if any. Nothing in the repository can change
    /// the answer afterwards.
    QString storeOf(const QString &gitDir) const;
    void remember(const QString &gitDir, const QString &projectFolder) const;

    /// The repositories in which this machine's user has opened projects, one for each. Demos are left out.
    QStringList repositories() const;
    /// Keeps the one that is noted for as long as it is there.
    static void noteRepository(const QString &projectFolder, const QString &path);
    static bool isDemo(const QString &projectFolder);

    /// A demo's gatekeeper guards nothing, and does not count.
    bool holdsGatekeeper() const;
    static Result<> markAsDemo(const QString &projectFolder);

private:
    QString placeFile(const QString &gitDir) const;

    QString m_path;
};

} // namespace dd
