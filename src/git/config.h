#pragma once

#include <QString>

#include <vector>

namespace dd {

/// The plain values of one Git configuration file. Git and libgit2 both follow `include.path`, and a
/// sandbox may have written the file, so this reader follows nothing.
class GitConfig
{
public:
    explicit GitConfig(const QString &path);

    /// The last value of a key such as `remote.origin.url`, with section and name in lower case.
    QString value(const QString &key) const;
    /// `url` after this file's longest matching `insteadOf` rule.
    QString rewrite(const QString &url) const;

private:
    std::vector<std::pair<QString, QString>> m_entries;
};

} // namespace dd
