#include "mcp/toolset.h"

#include "base/files.h"
#include "base/text.h"

namespace dd {

QJsonObject inputSchema(std::span<const Param> params)
{
    QJsonObject properties;
    QJsonArray required;
    for (const Param &param : params) {
        QJsonObject property{{"type", "string"}};
        if (param.isList())
            property = {{"type", "array"}, {"items", property}};
        else if (param.type == Param::Flag || param.type == Param::Number)
            property["type"] = param.type == Param::Flag ? "boolean" : "integer";
        else if (param.type == Param::Amount)
            property["type"] = "number";
        if (param.choices)
            property["enum"] = QJsonArray::fromStringList(QString(param.choices).split(u'|'));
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
