#include "store/postbox.h"

#include "base/files.h"

#include <QDir>
#include <QJsonArray>
#include <QRegularExpression>

namespace dd {

namespace {

QMap<QString, QString> textsByName(const QJsonObject &json)
{
    QMap<QString, QString> texts;
    for (auto entry = json.begin(); entry != json.end(); ++entry)
        texts[entry.key()] = entry->toString();
    return texts;
}

QJsonObject objectOfTexts(const QMap<QString, QString> &texts)
{
    QJsonObject json;
    for (const auto &[name, text] : texts.asKeyValueRange())
        json[name] = text;
    return json;
}

Result<> writeInto(const QString &folder, const QString &name, const QByteArray &bytes)
{
    DD_CHECK(makePrivateFolder(folder));
    return writePrivateFile(folder + u'/' + name, bytes);
}

} // namespace

bool Postbox::isEnvelopeName(const QString &name)
{
    static const QRegularExpression form(R"(\A[0-9a-f]{32}-[0-9a-f]{8}\z)");
    return name.contains(form);
}

Delivery Postbox::lastDelivery() const
{
    const QJsonObject json = readJsonFile(m_folder + "/delivery.json");
    return {.began = json["began"].toInteger(),
            .succeeded = json["succeeded"].toInteger(),
            .foundRewritten = json["foundRewritten"].toInteger(),
            .failure = json["failure"].isObject() ? std::optional(errorFromJson(json["failure"].toObject()))
                                                  : std::nullopt,
            .tip = json["tip"].toString(),
            .ids = textsByName(json["ids"].toObject()),
            .unusable = json["unusable"].toVariant().toStringList(),
            .posted = textsByName(json["posted"].toObject())};
}

Result<> Postbox::save(const Delivery &delivery) const
{
    QJsonObject json{{"began", qint64(delivery.began)},
                     {"succeeded", qint64(delivery.succeeded)},
                     {"foundRewritten", qint64(delivery.foundRewritten)},
                     {"tip", delivery.tip},
                     {"ids", objectOfTexts(delivery.ids)},
                     {"unusable", QJsonArray::fromStringList(delivery.unusable)},
                     {"posted", objectOfTexts(delivery.posted)}};
    if (delivery.failure)
        json["failure"] = errorToJson(*delivery.failure);
    return writePrivateFile(m_folder + "/delivery.json", compactJson(json), Durability::Cache);
}

QByteArray Postbox::received(const QString &name) const
{
    return readSmallFile(m_folder + "/in/" + name, LargestEnvelope);
}

Result<> Postbox::setReceived(const QString &name, const QByteArray &bytes) const
{
    if (!bytes.isEmpty())
        return writeInto(m_folder + "/in", name, bytes);
    QFile::remove(m_folder + "/in/" + name);
    return {};
}

QMap<QString, QByteArray> Postbox::outgoing() const
{
    QMap<QString, QByteArray> files;
    for (const QString &name : QDir(m_folder + "/out").entryList(QDir::Files)) {
        if (isEnvelopeName(name))
            files[name] = readSmallFile(m_folder + "/out/" + name, LargestEnvelope);
    }
    return files;
}

Result<> Postbox::setOutgoing(const QString &name, const QByteArray &bytes) const
{
    return writeInto(m_folder + "/out", name, bytes);
}

bool Postbox::hasUnsent() const
{
    const QMap<QString, QByteArray> files = outgoing();
    return std::ranges::any_of(files.keys(),
                               [&](const QString &name) { return files[name] != received(name); });
}

} // namespace dd
