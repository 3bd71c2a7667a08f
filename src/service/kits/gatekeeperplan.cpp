#include "service/kits/gatekeeperplan.h"

#include "base/files.h"

#include <QDir>

namespace dd {

QJsonObject GatekeeperPlan::toJson() const
{
    return {{"name", name},         {"client", client->name},   {"model", model},
            {"modelUrl", modelUrl}, {"repository", repository}, {"home", home}};
}

Result<GatekeeperPlan> GatekeeperPlan::readFrom(const QString &kit)
{
    const QString path = QDir(kit).filePath(FileName);
    const QJsonValue json = readJsonFile(path);
    GatekeeperPlan plan{json["name"].toString(),       clientNamed(json["client"].toString()),
                        json["model"].toString(),      json["modelUrl"].toString(),
                        json["repository"].toString(), json["home"].toString()};
    if (!plan.client || !plan.client->canKeepGate || plan.name.isEmpty() || plan.repository.isEmpty())
        return fail(ErrorCode::BadPath,
                    Msg::tr("%1 is missing or damaged.").arg(QDir::toNativeSeparators(path)),
                    Msg::tr("Renew the kit with “deaddrop sandbox … --again”."));
    return plan;
}

} // namespace dd
