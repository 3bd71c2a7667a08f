#pragma once

#include <QString>
#include <QStringList>

#include <vector>

namespace dd {

/// Reads the values of one Git configuration file, and nothing that it includes. Git and libgit2 both follow
/// `include.path`, which is unsafe in a file that a sandbox may have written.
class GitConfig
{
public:
    explicit GitConfig(const QString &path);

    /// The last value of a key such as `remote.origin.url`, with section and name in lower case.
    QString value(const QString &key) const;
    /// The names of the remotes that have an address.
    QStringList remotes() const;
    /// Applies this file's longest matching `insteadOf` rule to `url`.
    QString rewrite(const QString &url) const;

private:
    std::vector<std::pair<QString, QString>> m_entries;
};

} // namespace dd
