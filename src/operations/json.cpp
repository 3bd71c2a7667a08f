#include "operations/json.h"

#include "base/text.h"

namespace dd {

QJsonArray toJson(const QStringList &texts)
{
    return QJsonArray::fromStringList(texts);
}

QString toJson(Trust trust)
{
    return qs(nameOf(trust));
}

QString toJson(Role role)
{
    return qs(nameOf(role));
}

QJsonObject toJson(const Decided &decided)
{
    return withPublication({{"decided", decided.count}}, decided.publication);
}

QJsonObject toJson(const Taken::Example &example)
{
    return {{"hash", example.hash}, {"what", example.what}, {"text", example.text}, {"issue", example.issue}};
}

QJsonObject toJson(const Taken &taken)
{
    QJsonObject json{{"preview", true},
                     {"lines", taken.lines},
                     {"examples", toJson(taken.examples)},
                     {"kept", toJson(taken.kept)},
                     {"alsoGone", toJson(taken.alsoGone)}};
    addIfAny(json, "warning", taken.warning);
    return json;
}

void addIfAny(QJsonObject &json, const char *key, const QString &text)
{
    if (!text.isEmpty())
        json[QLatin1String(key)] = text;
}

QJsonValue textOrNull(const QString &text)
{
    return text.isEmpty() ? QJsonValue() : text;
}

void addIfGiven(QJsonObject &json, const char *key, const std::optional<QString> &text)
{
    if (text)
        json[QLatin1String(key)] = *text;
}

QJsonObject withPublication(QJsonObject json, const std::optional<Publication> &publication)
{
    if (!publication)
        return json;
    json["published"] = publication->isPublished;
    if (const std::optional<Error> &failure = publication->failure) {
        json["warning"] = Msg::tr("Saved, but not published yet. %1").arg(failure->text());
        json["offline"] = failure->kind() == Failure::Unreachable;
    }
    return json;
}

void addUsage(QJsonObject &json, const Usage &usage)
{
    if (usage.starts == 0)
        return;
    QJsonObject parts{{"seconds", usage.seconds}, {"starts", usage.starts}, {"words", usage.words()}};
    if (usage.microUsd > 0)
        parts["costUsd"] = static_cast<double>(usage.microUsd) / 1e6;
    if (usage.tokens > 0)
        parts["tokens"] = usage.tokens;
    json["usage"] = parts;
}

} // namespace dd
