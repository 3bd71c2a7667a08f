#include "store/store.h"

#include "base/files.h"
#include "base/text.h"

#include <QJsonDocument>

namespace dd {

namespace {

constexpr int StoreFormat = 1;

QString settingsPath(const QString &folder)
{
    return folder + "/store.json";
}

} // namespace

bool Store::exists(const QString &folder)
{
    return QFile::exists(settingsPath(folder));
}

Result<Store> Store::create(const QString &folder, const StoreSettings &settings)
{
    if (!exists(folder)) {
        Store store;
        store.m_folder = folder;
        DD_CHECK(store.save(settings));
    }
    return open(folder);
}

Result<Store> Store::open(const QString &folder)
{
    Store store;
    store.m_folder = folder;
    DD_CHECK(store.reloadSettings());
    DD_TRY(store.m_journal, Journal::open(folder + "/journal"));
    return store;
}

Result<> Store::reloadSettings()
{
    const QString path = settingsPath(m_folder);
    const QJsonObject json = readJsonFile(path);
    if (json["format"].toInt() > StoreFormat) {
        return fail(ErrorCode::NewerStore, Msg::tr("%1 was written by a newer Deaddrop.").arg(m_folder),
                    Msg::tr("Upgrade Deaddrop to open it."));
    }
    const auto project = ProjectFile::parse(viewOf(compactJson(json)));
    if (!project || json["remote"].toString().isEmpty()) {
        return fail(
            ErrorCode::DamagedStore, Msg::tr("%1 is damaged.").arg(path),
            Msg::tr("Delete that one file and open the project again. Your writes are kept beside it."));
    }
    m_settings = {
        *project, {json["remote"].toString(), json["pushUrl"].toString()}, json["remoteIsKnown"].toBool()};
    return {};
}

Result<> Store::save(const StoreSettings &settings)
{
    QJsonObject json = parseJsonObject(settings.project.bytes());
    json["format"] = StoreFormat;
    json["remote"] = settings.remote.url;
    json["pushUrl"] = settings.remote.pushUrl;
    json["remoteIsKnown"] = settings.remoteIsKnown;
    DD_CHECK(writePrivateFile(settingsPath(m_folder), QJsonDocument(json).toJson()));
    m_settings = settings;
    return {};
}

} // namespace dd
