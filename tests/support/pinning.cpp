#include "support/pinning.h"

#include "base/files.h"

namespace dd::testing {

Command pinned(Command command, std::int64_t time, const QString &seed)
{
    command.environment.insert("LD_PRELOAD", DEADDROP_PINNING_LIBRARY);
    command.environment.insert("PINNED_TIME", QString::number(time));
    command.environment.insert("PINNED_SEED", seed);
    command.environment.insert("TZ", "UTC");
    return command;
}

QByteArray toolCall(const QString &tool, const QJsonObject &arguments)
{
    return compactJson(QJsonObject{{"jsonrpc", "2.0"},
                                   {"id", tool},
                                   {"method", "tools/call"},
                                   {"params", QJsonObject{{"name", tool}, {"arguments", arguments}}}}) +
           '\n';
}

} // namespace dd::testing
