#pragma once

#include <QString>

namespace dd {

/// Where a state branch lives: a URL for the installed `git`, or the absolute path of a folder.
struct Remote {
    QString url;
    /// Empty unless pushes go elsewhere.
    QString pushUrl;

    /// Makes a path absolute against `base`, and gives one folder one spelling.
    static Remote fromAddress(const QString &address, const QString &base);
    bool isFolder() const;
    /// Without any user name or password.
    QString shown() const;

    bool operator==(const Remote &) const = default;
};

/// `text` without the credentials of any URL in it.
QString withoutCredentials(QString text);

} // namespace dd
