#include "mcp/toolset.h"

#include "base/files.h"
#include "base/text.h"

namespace dd {

namespace {

QJsonObject typeSchema(const Param &param)
{
    const bool isWhole = param.type == Param::Number || param.type == Param::Numbers;
    QJsonObject one{{"type", isWhole                       ? "integer"
                             : param.type == Param::Flag   ? "boolean"
                             : param.type == Param::Amount ? "number"
                                                           : "string"}};
    if (isWhole)
        one["minimum"] = param.isList() ? 1 : 0;
    if (param.choices)
        one["enum"] = QJsonArray::fromStringList(QString(param.choices).split(u'|'));
    const bool isArray = param.isList() || param.type == Param::Table;
    QJsonObject schema = isArray ? QJsonObject{{"type", "array"},
                                               {"items", param.members ? inputSchema(param.members()) : one}}
                                 : one;
    if (param.most > 0)
        schema[isArray ? "maxItems" : isWhole ? "maximum" : "maxLength"] = static_cast<qint64>(param.most);
    return schema;
}

} // namespace

QJsonObject inputSchema(std::span<const Param> params)
{
    QJsonObject properties;
    QJsonArray required;
    for (const Param &param : params) {
        QJsonObject property = typeSchema(param);
        if (*param.help != '\0')
            property["description"] = param.help;
        properties[param.name] = property;
        if (param.isRequired())
            required << param.name;
    }
    QJsonObject schema{{"type", "object"}, {"properties", properties}};
    if (!required.isEmpty())
        schema["required"] = required;
    return schema;
}

QJsonObject textResult(const QJsonObject &value, bool isError)
{
    const QJsonObject content{{"type", "text"}, {"text", QString::fromUtf8(compactJson(value))}};
    return {{"content", QJsonArray{content}}, {"isError", isError}};
}

tl::unexpected<Error> unknownTool(const QString &name)
{
    return fail(ErrorCode::UnknownTool, QStringLiteral("Unknown tool: %1").arg(shortened(name, 80)));
}

} // namespace dd
