#pragma once

#include <QString>

namespace dd {

/// The address of a repository to sync with or copy: a URL for the installed `git`, or the absolute path of a
/// folder.
struct Remote {
    QString url;
    /// Empty unless pushes go elsewhere.
    QString pushUrl;

    /// Parses a URL or a path. A path is made absolute against `base` and canonical, so that one folder
    /// always has one spelling.
    static Remote fromAddress(const QString &address, const QString &base);
    bool isFolder() const;
    /// The address for messages, without any password or HTTP user name.
    QString shown() const;

    /// The repository that pushes reach, spelled alike for its https and its ssh address.
    QString destination() const;
    bool operator==(const Remote &) const = default;
};

} // namespace dd
