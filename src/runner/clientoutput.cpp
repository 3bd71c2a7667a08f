#include "runner/clientoutput.h"

#include "base/files.h"
#include "base/text.h"

#include <QJsonArray>

#include <cmath>

namespace dd {

namespace {

qint64 microsOf(const QJsonValue &dollars)
{
    return std::llround(std::clamp(dollars.toDouble(), 0.0, 1e6) * 1e6);
}

qint64 sumOf(const QJsonValue &counts, std::initializer_list<const char *> keys)
{
    Usage sum;
    for (const char *key : keys)
        sum += {.tokens = counts[QLatin1String(key)].toInteger()};
    return sum.tokens;
}

QString callOf(const QJsonValue &tool, const QJsonValue &input)
{
    const QString detail = input["command"].isString()  ? input["command"].toString()
                           : input.toObject().isEmpty() ? QString()
                                                        : QString::fromUtf8(compactJson(input));
    return "→ " + shortened(QString(tool.toString() + u' ' + detail).simplified(), 160);
}

void readClaudeCode(const QJsonValue &json, const QString &type, ClientEvent &event)
{
    if (type == "result") {
        event.usage +=
            {.microUsd = microsOf(json["total_cost_usd"]),
             .tokens = json["usage"].isObject()
                           ? sumOf(json["usage"], {"input_tokens", "output_tokens",
                                                   "cache_creation_input_tokens", "cache_read_input_tokens"})
                           : 0};
        if (json["is_error"].toBool())
            event.words << json["result"].toString();
    }
    for (const auto &item : type == "assistant" ? json["message"]["content"].toArray() : QJsonArray()) {
        const QJsonValue part = item;
        event.words << (part["type"] == "tool_use" ? callOf(part["name"], part["input"])
                                                   : part["text"].toString());
    }
}

void readCodex(const QJsonValue &json, const QString &type, ClientEvent &event)
{
    const QJsonValue item = json["item"];
    if (type == "turn.completed")
        event.usage += {.tokens = sumOf(json["usage"], {"input_tokens", "output_tokens"})};
    else if (type == "item.completed" && item["type"] == "agent_message")
        event.words << item["text"].toString();
    else if (type == "item.started" && item["type"] == "mcp_tool_call")
        event.words << callOf(item["tool"], item["arguments"]);
    else if (type == "item.started" && item["type"] == "command_execution")
        event.words << callOf({}, item);
}

void readGeminiCli(const QJsonValue &json, const QString &type, ClientEvent &event)
{
    if (type == "result")
        event.usage += {.tokens = json["stats"]["total_tokens"].toInteger()};
    else if (type == "message" && json["role"] == "assistant")
        event.words << json["content"].toString();
    else if (type == "tool_use" && json["tool_name"].isString())
        event.words << callOf(json["tool_name"], json["parameters"]);
}

void readOpencode(const QJsonValue &json, const QString &type, ClientEvent &event)
{
    const QJsonValue part = json["part"];
    if (type == "step_finish")
        event.usage += {.microUsd = microsOf(part["cost"]), .tokens = part["tokens"]["total"].toInteger()};
    else if (type == "text")
        event.words << part["text"].toString();
    else if (type == "tool_use" && part.isObject())
        event.words << callOf(part["tool"], part["state"]["input"]);
}

} // namespace

std::optional<ClientEvent> ClientEvent::read(const QByteArray &line)
{
    const QJsonValue json = line.startsWith('{') ? parseJsonObject(viewOf(line)) : QJsonObject();
    const QString type = json["type"].toString();
    if (type.isEmpty())
        return std::nullopt;
    // No two of them use one type with the same fields, so the command need not say which client it is.
    ClientEvent event;
    for (const auto reader : {readClaudeCode, readCodex, readGeminiCli, readOpencode})
        reader(json, type, event);
    event.words << json["error"]["message"].toString(json["error"]["data"]["message"].toString());
    event.words.removeAll(QString());
    return event;
}

} // namespace dd
