#include "core/doors.h"

#include "base/files.h"
#include "mcp/tools.h"
#include "support/pinning.h"

namespace dd::testing {

namespace {

QStringList commandLineFor(const Operation &operation, const QJsonObject &arguments)
{
    QStringList words = QString(operation.name).split(u' ');
    for (const Param &param : operation.params) {
        const QJsonValue value = arguments[param.name];
        const QString option = QStringLiteral("--") + param.name;
        if (param.type == Param::Flag && value.toBool())
            words << option;
        if (param.type == Param::Flag || param.type == Param::Secret || value.isUndefined())
            continue;
        if (param.use == Param::Option || param.use == Param::RequiredOption)
            words << option;
        words << (param.type == Param::Table ? QString::fromUtf8(compactJson(value))
                                             : (param.isList() ? value[0] : value).toVariant().toString());
    }
    return words;
}

Door::Answer runProgram(const Twin &twin, const QStringList &arguments, const QByteArray &input = {})
{
    Command command = pinned(twin.gatekeeper.command(arguments), TwinsTime, twin.seed);
    command.input = input;
    const Outcome outcome = must(runCommand(command));
    return {outcome.ok(), outcome.output + outcome.errors.toUtf8() + QByteArray::number(outcome.status)};
}

} // namespace

std::vector<Door> doorsInProcess()
{
    std::vector<Door> doors;
    for (const Operation &operation : allOperations()) {
        const auto knock = [&operation](Twin &twin, const QJsonObject &arguments) {
            const Reply reply = invoke(*twin.session, operation, arguments);
            return Door::Answer{reply.has_value(), compactJson(reply ? *reply : errorJson(reply.error()))};
        };
        doors.push_back({operation.name, operation.params, operation.admitsGatekeeper(), knock});
    }
    for (const Tool *tool : toolsFor(Role::Gatekeeper)) {
        const auto knock = [tool](Twin &twin, const QJsonObject &arguments) {
            const QJsonObject result = must(tool->call(*twin.session, arguments));
            return Door::Answer{!result["isError"].toBool(), compactJson(result)};
        };
        doors.push_back({std::string("tool ") + tool->name, tool->params(), true, knock});
    }
    return doors;
}

std::vector<Door> doorsOfTheProgram()
{
    std::vector<Door> doors;
    for (const Operation &operation : allOperations()) {
        for (const QStringList &format : {QStringList{"--json"}, QStringList()}) {
            const auto knock = [&operation, format](Twin &twin, const QJsonObject &arguments) {
                return runProgram(twin, format + commandLineFor(operation, arguments));
            };
            if (operation.admitsGatekeeper() || format.isEmpty())
                doors.push_back({operation.name, operation.params, operation.admitsGatekeeper(), knock});
        }
    }
    for (const Tool *tool : toolsFor(Role::Gatekeeper)) {
        const auto knock = [tool](Twin &twin, const QJsonObject &arguments) {
            const QByteArray bytes =
                runProgram(twin, {"mcp", "--role", "gatekeeper"}, toolCall(tool->name, arguments)).bytes;
            return Door::Answer{bytes.contains(R"("isError":false)"), bytes};
        };
        doors.push_back({std::string("tool ") + tool->name, tool->params(), true, knock});
    }
    return doors;
}

} // namespace dd::testing
