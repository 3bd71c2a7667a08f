#pragma once

#include "base/job.h"
#include "base/result.h"

#include <QJsonObject>
#include <QStringList>

#include <vector>

namespace dd {

struct KitFile {
    /// `name` is its path in the kit.
    QString name, purpose, content;

    bool operator==(const KitFile &) const = default;
};
using KitFiles = std::vector<KitFile>;

/// Quotes a word for a POSIX shell.
QString shellWord(const QString &word);
/// One of the scripts in the folder `scripts`, with these variables set in place of its line `# @settings`.
QString scriptWith(const char *name, std::initializer_list<std::pair<const char *, QString>> settings);
QString jsonText(const QJsonObject &object);

/// Fails if any of the files is in the folder already.
Result<> requireRoomFor(const QString &folder, const KitFiles &files);
/// Writes them, open to their user alone if they are a `ticket`. It replaces what is there.
Result<> writeKitFiles(const QString &folder, const KitFiles &files);
/// Copies a command-line program for Linux into the kit's folder `program`: the one for sandboxes that
/// packages bring, or else this one with its libraries.
Result<> copyProgramInto(const QString &folder, const Job &job);
/// A client on the host cannot start what is inside a Flatpak, so there the kit gets a program too.
Result<> writeGatekeepersKit(const QString &folder, const KitFiles &files, const Job &job);

} // namespace dd
