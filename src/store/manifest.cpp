#include "store/manifest.h"

#include "base/files.h"
#include "base/text.h"
#include "store/store.h"

#include <QJsonArray>

namespace dd {

namespace {

QString manifestPath(const Store &store)
{
    return store.cacheFolder() + "/manifest";
}

/// The file's first line, which ties the rest to the store's present state.
QByteArray manifestStamp(const Store &store, const QByteArray &body)
{
    const QByteArray state = QStringLiteral("1 %1 %2 %3 ")
                                 .arg(store.journal().merges())
                                 .arg(store.journal().damage())
                                 .arg(store.settings().remote.url)
                                 .toUtf8();
    return QByteArray::number(static_cast<quint64>(checksumOf(viewOf(state + body))));
}

} // namespace

Manifest Manifest::load(const Store &store)
{
    const QByteArray bytes = readSmallFile(manifestPath(store), 1 << 30);
    const auto split = bytes.indexOf('\n');
    const QByteArray body = bytes.mid(split + 1);
    if (split < 0 || bytes.left(split) != manifestStamp(store, body))
        return {};
    const QJsonObject json = parseJsonObject(viewOf(body));
    Manifest manifest{true, json["tip"].toString().toStdString(), json["project"].toString().toStdString()};
    for (const auto &value : json["files"].toArray()) {
        const QJsonArray row = value.toArray();
        manifest.files[row[0].toString().toLatin1().toStdString()] = {
            row[1].toString().toStdString(), static_cast<std::uint64_t>(row[2].toInteger()), row[3].toBool(),
            static_cast<std::uint64_t>(row[4].toInteger()),
            digestFromHex(row[5].toString().toStdString()).value_or(Digest{})};
    }
    return manifest;
}

void Manifest::save(const Store &store) const
{
    QJsonArray rows;
    for (const auto &[path, file] : files) {
        // Latin-1 carries a path's bytes through JSON even when they are not UTF-8.
        rows.append(QJsonArray{QString::fromLatin1(toByteArray(path)), qs(file.id),
                               static_cast<qint64>(file.size), file.usable, static_cast<qint64>(file.lines),
                               qs(toHex(file.summary))});
    }
    const QByteArray body =
        compactJson(QJsonObject{{"tip", qs(tip)}, {"project", qs(projectId)}, {"files", rows}});
    (void)writePrivateFile(manifestPath(store), manifestStamp(store, body) + '\n' + body, Durability::Cache);
}

KnownBranch Manifest::known() const
{
    KnownBranch known{tip};
    for (const auto &[path, file] : files) {
        if (file.usable)
            known.ids.emplace(path, file.id);
    }
    return known;
}

} // namespace dd
