#pragma once

#include "service/view/sharedreader.h"

namespace dd {

/// A link that a file gave to an issue that had not been imported.
struct AwaitedLink {
    QString kind;
    bool isOutward = true;
    /// As the file named it.
    QString other;

    bool operator==(const AwaitedLink &) const = default;
};

/// Where an imported issue came from. Anyone can write such a record, so nothing is cleared because of it.
struct ImportOrigin {
    QString key, author;
    /// In milliseconds, or 0.
    std::int64_t closed = 0;
    /// These are as in ForeignIssue. Version 0.1.0 recorded none of the rest.
    QString serial, uid, url;
    std::int64_t created = 0, moved = 0;
    /// Its standing and status there, only for comparing, and a bit for each `Use` that its files had.
    QString state;
    std::int64_t covers = 0;
    /// The lane to which an update moved it for that state, if one did. That update may have been rejected.
    QString lane;
    /// Its links to issues that had not been imported, a line each: the kind, `>` or `<`, and the other's
    /// key.
    QString awaits;
    /// The keys that it had before `key`.
    QStringList formerKeys;
    /// The name of the file that last spoke of it.
    QString file;

    std::vector<AwaitedLink> awaitedLinks() const;
    /// All that a link may call it.
    QStringList names() const { return formerKeys + QStringList{key, url, serial, uid}; }
    bool operator==(const ImportOrigin &) const = default;
};

/// Null for an issue that was not imported.
const ImportOrigin *originOf(const SharedReader &view, const Node &issue);
/// Those that no later import has made.
std::vector<AwaitedLink> linksStillAwaited(const SharedReader &view, const Node &issue);
/// The fields of an `import` record that gives these issues their origins.
JsonWriter originFields(std::span<const std::pair<std::string, ImportOrigin>> origins);

/// The time of creation that an imported issue has in its id, or 0 if its file gave none.
std::int64_t importedTimeOfCreation(const Node &issue);
/// When an imported issue came to be where an import has put it: at a time that its file gave, or else when
/// it was created. 0 if it was finished at a time that nobody knows. Nothing if it has been moved here since.
std::optional<std::int64_t> importedTimeOfEntry(const SharedReader &view, const Node &issue);

} // namespace dd
