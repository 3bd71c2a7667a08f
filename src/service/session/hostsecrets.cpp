#include "service/session/hostsecrets.h"

#include "base/files.h"
#include "base/text.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace dd {

namespace {

constexpr std::size_t ShortestSecret = 8, SecretPieceLength = 16;

/// Its letters and digits, in lower case.
std::string essenceOf(const QString &text)
{
    QString essence = text.normalized(QString::NormalizationForm_KC).toLower();
    return essence.removeIf([](QChar c) { return !c.isLetterOrNumber(); }).toStdString();
}

/// The secret, and the encodings that a model reaches for. In Base64 it reads differently at each of three
/// offsets, and its ends depend on its neighbours.
QStringList spellingsOf(const QString &secret)
{
    static const QRegularExpression armour("-----[A-Z ]+-----");
    const QByteArray bytes = QString(secret).remove(armour).trimmed().toUtf8();
    QStringList spellings{QString::fromUtf8(bytes), QString::fromLatin1(bytes.toHex())};
    for (int offset = 0; offset < 3; ++offset) {
        const QByteArray rest = bytes.mid(offset);
        spellings << QString::fromLatin1(rest.left(rest.size() / 3 * 3).toBase64());
    }
    return spellings;
}

} // namespace

Result<HostSecrets> HostSecrets::load(const Home &home)
{
    const QString path = home.path() + "/secrets.json";
    HostSecrets none;
    fillRandom(none.m_key);
    std::optional<HostSecrets> secrets =
        QFile::exists(path) ? fromJson(parseJsonObject(viewOf(readSmallFile(path, 1 << 26)))) : none;
    if (!secrets)
        return fail(ErrorCode::DamagedStore, Msg::tr("%1 is damaged.").arg(path),
                    Msg::tr("Delete that one file, and register the secrets again."));
    secrets->m_path = path;
    return *secrets;
}

std::optional<HostSecrets> HostSecrets::fromJson(const QJsonObject &json)
{
    HostSecrets secrets;
    if (json["format"] != 1 || !fromHex(json["key"].toString().toStdString(), secrets.m_key))
        return std::nullopt;
    const QJsonObject all = json["secrets"].toObject();
    for (const QString &name : all.keys()) {
        for (const auto &piece : all[name].toArray()) {
            const QString text = piece.toString();
            secrets.m_secrets[name].emplace(
                text.section(u':', 0, 0).toUInt(),
                digestFromHex(text.section(u':', 1).toStdString()).value_or(Digest{}));
        }
    }
    return secrets;
}

QJsonObject HostSecrets::toJson() const
{
    QJsonObject all;
    for (const auto &[name, pieces] : m_secrets) {
        QJsonArray list;
        for (const auto &[length, hash] : pieces)
            list << QString(QString::number(length) + u':' + qs(toHex(hash)));
        all[name] = list;
    }
    return {{"format", 1}, {"key", qs(toHex(m_key))}, {"secrets", all}};
}

Result<> HostSecrets::save() const
{
    return writePrivateFile(m_path, QJsonDocument(toJson()).toJson());
}

HostSecrets HostSecrets::only(const QStringList &names) const
{
    HostSecrets some = *this;
    std::erase_if(some.m_secrets, [&](const auto &secret) { return !names.contains(secret.first); });
    return some;
}

QStringList HostSecrets::names() const
{
    QStringList names;
    for (const auto &[name, pieces] : m_secrets)
        names << name;
    return names;
}

Result<> HostSecrets::add(const QString &name, const QString &secret)
{
    constexpr qsizetype LongestSecret = 16384;
    if (secret.size() > LongestSecret)
        return fail(ErrorCode::TooLong,
                    Msg::tr("A secret may have at most %1 characters.").arg(LongestSecret));
    const QStringList spellings = spellingsOf(secret);
    if (essenceOf(spellings.first()).size() < ShortestSecret)
        return fail(ErrorCode::Usage,
                    Msg::tr("A secret needs at least %1 letters or digits, or ordinary text would match it.")
                        .arg(ShortestSecret));
    std::set<Piece> &pieces = m_secrets[name] = {};
    for (const QString &spelling : spellings) {
        const std::string essence = essenceOf(spelling);
        // A short one is matched whole. Only its encodings can be shorter than the shortest secret.
        const std::size_t length =
            essence.size() >= 2 * SecretPieceLength ? SecretPieceLength : essence.size();
        for (std::size_t at = 0; length >= ShortestSecret && at + length <= essence.size(); at += length)
            pieces.emplace(length, keyedDigestOf(m_key, std::string_view(essence).substr(at, length)));
    }
    return save();
}

Result<> HostSecrets::remove(const QString &name)
{
    if (m_secrets.erase(name) == 0)
        return fail(ErrorCode::UnknownSecret,
                    Msg::tr("No secret is registered as “%1”.").arg(shortened(name, 80)));
    return save();
}

QStringList HostSecrets::foundIn(const QString &text) const
{
    std::map<std::size_t, std::multimap<Digest, QString>> byLength;
    for (const auto &[name, pieces] : m_secrets) {
        for (const auto &[length, hash] : pieces)
            byLength[length].emplace(hash, name);
    }
    const std::string essence = byLength.empty() ? std::string() : essenceOf(text);
    std::set<QString> found;
    for (const auto &[length, names] : byLength) {
        for (std::size_t at = 0; at + length <= essence.size(); ++at) {
            auto [match, end] =
                names.equal_range(keyedDigestOf(m_key, std::string_view(essence).substr(at, length)));
            for (; match != end; ++match)
                found.insert(match->second);
        }
    }
    return {found.begin(), found.end()};
}

} // namespace dd
