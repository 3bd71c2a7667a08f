#include "store/approvalssettings.h"

#include "base/files.h"

#include <QFile>
#include <QJsonDocument>

namespace dd {

namespace {

QString approvalsFile(const QString &storeFolder)
{
    return storeFolder + "/approvals.json";
}

} // namespace

bool ApprovalsSettings::wasEverOn(const QString &storeFolder)
{
    return QFile::exists(approvalsFile(storeFolder));
}

Result<ApprovalsSettings> ApprovalsSettings::load(const QString &storeFolder)
{
    if (!wasEverOn(storeFolder))
        return ApprovalsSettings();
    const QJsonObject json = readJsonFile(approvalsFile(storeFolder));
    if (json["format"] != 1)
        return fail(ErrorCode::DamagedStore, Msg::tr("%1 is damaged.").arg(approvalsFile(storeFolder)),
                    Msg::tr("Set the approvals remote again."));
    const QString address = json["remote"].toString();
    return ApprovalsSettings{address.isEmpty() ? std::nullopt : std::optional(Remote{address}),
                             json["machine"].toString()};
}

Result<> ApprovalsSettings::save(const QString &storeFolder) const
{
    const QJsonObject json{{"format", 1}, {"remote", remote.value_or(Remote()).url}, {"machine", machine}};
    return writePrivateFile(approvalsFile(storeFolder), QJsonDocument(json).toJson());
}

} // namespace dd
