#include "cli/render.h"

#include "base/result.h"
#include "base/times.h"

#include <QDateTime>

namespace dd {

QString textOf(const QJsonValue &object, const char *key)
{
    const QJsonValue value = object[QLatin1String(key)];
    return value.isArray() ? joined(value) : value.toVariant().toString();
}

std::vector<QJsonValue> itemsOf(const QJsonValue &array)
{
    const QJsonArray items = array.toArray();
    return {items.begin(), items.end()};
}

QString joined(const QJsonValue &array, const QString &prefix)
{
    QStringList words;
    for (const QJsonValue &item : itemsOf(array))
        words << prefix + item.toString();
    return words.join(prefix.isEmpty() ? ", " : " ");
}

QString localTime(const QJsonValue &iso)
{
    return QDateTime::fromString(iso.toString(), Qt::ISODateWithMs)
        .toLocalTime()
        .toString("yyyy-MM-dd HH:mm");
}

QString localTimeOrDate(const QJsonValue &iso)
{
    const QDate date =
        bareDateOf(QDateTime::fromString(iso.toString(), Qt::ISODateWithMs).toMSecsSinceEpoch());
    return date.isValid() ? date.toString(Qt::ISODate) : localTime(iso);
}

Cell trustCell(const QJsonValue &object)
{
    const QString trust = textOf(object, "trust");
    if (object["awaitsAdoption"].toBool())
        return {Msg::tr("imported"), Ink::Dim};
    if (trust == "unverified")
        return {trust, Ink::Red};
    return {trust, trust == "agent" ? Ink::Yellow : Ink::Green};
}

void printCriteria(const QJsonValue &order)
{
    for (int number = 0; const QJsonValue &criterion : itemsOf(order["criteria"])) {
        const bool isMet = order["progress"]["met"].toArray().contains(++number);
        terminal::line({"   ",
                        {isMet ? "[x]" : "[ ]", isMet ? Ink::Green : Ink::Dim},
                        QString::number(number) + u'.',
                        criterion.toString()});
    }
}

void printUsage(const QJsonValue &order)
{
    if (order["usage"].isObject())
        terminal::line(
            {{Msg::tr("By its runner's account: %1.").arg(textOf(order["usage"], "words")), Ink::Dim}});
}

void tableOf(const QJsonValue &array, const QString &ifEmpty, std::size_t elastic,
             Cells (*row)(const QJsonValue &))
{
    std::vector<Cells> rows;
    std::ranges::transform(itemsOf(array), std::back_inserter(rows), row);
    if (rows.empty())
        terminal::line({{ifEmpty, Ink::Dim}});
    terminal::table(rows, elastic);
}

void render(std::string_view command, const QJsonValue &reply)
{
    if (reply["preview"].toBool() && reply["examples"].isArray())
        return printTaken(reply);
    for (const Renderers &group :
         {issueRenderers(), projectRenderers(), gateRenderers(), workRenderers(), codeRenderers(),
          graphRenderers(), planningRenderers(), agentRenderers()}) {
        if (const auto renderer = group.find(command); renderer != group.end()) {
            renderer->second(reply);
            return;
        }
    }
    std::vector<Cells> rows;
    for (const QString &key : reply.toObject().keys()) {
        if (key != "warning" && key != "published")
            rows.push_back({{key, Ink::Dim}, textOf(reply, qPrintable(key))});
    }
    terminal::table(rows, rows.size() + 2);
}

} // namespace dd
