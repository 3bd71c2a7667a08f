#include "service/session/keyring.h"

#include "base/files.h"
#include "base/invisible.h"
#include "base/text.h"

#include <QDir>
#include <QJsonDocument>

namespace dd {

namespace {
constexpr const char *KeySuffix = ".json";
constexpr const char *GatekeeperSuffix = ".gatekeeper";
} // namespace

QJsonObject Identity::toJson() const
{
    return {{"format", 1},           {"name", qs(actor.name)}, {"actor", qs(actor.id)},
            {"key", qs(toHex(key))}, {"secret", qs(secret)},   {"default", isDefault}};
}

std::optional<Identity> Identity::fromJson(const QJsonObject &json)
{
    const auto text = [&](const char *name) { return json[QLatin1String(name)].toString().toStdString(); };
    const auto key = digestFromHex(text("key"));
    if (!key || text("name").empty() || text("actor").empty() || text("secret").empty())
        return std::nullopt;
    return Identity{{text("actor"), text("name")}, *key, text("secret"), json["default"].toBool()};
}

QString Keyring::fileOf(std::string_view name, const char *suffix) const
{
    return m_folder + "/keys/" + qs(derivedActorId(name)) + suffix;
}

Result<std::optional<Identity>> Keyring::find(std::string_view name) const
{
    if (name.empty()) {
        for (Identity &identity : all()) {
            if (identity.isDefault)
                return std::move(identity);
        }
        return std::nullopt;
    }
    const QString path = fileOf(name, KeySuffix);
    auto identity = Identity::fromJson(readJsonFile(path));
    if (!identity && QFile::exists(path)) {
        return fail(ErrorCode::DamagedKey, Msg::tr("The key file %1 is damaged.").arg(path),
                    Msg::tr("Restore it from a backup, or delete it and ask to join again."));
    }
    return identity;
}

std::vector<Identity> Keyring::all() const
{
    std::vector<Identity> identities;
    for (const QFileInfo &file :
         QDir(m_folder + "/keys").entryInfoList({u'*' + QString(KeySuffix)}, QDir::Files)) {
        if (auto identity = Identity::fromJson(readJsonFile(file.filePath())))
            identities.push_back(std::move(*identity));
    }
    return identities;
}

Result<> Keyring::save(const Identity &identity) const
{
    return writePrivateFile(fileOf(identity.actor.name, KeySuffix),
                            QJsonDocument(identity.toJson()).toJson());
}

Result<> Keyring::markGatekeeper(std::string_view name) const
{
    return writePrivateFile(fileOf(name, GatekeeperSuffix), {});
}

bool Keyring::isGatekeeper(std::string_view name) const
{
    return QFile::exists(fileOf(name, GatekeeperSuffix));
}

bool Keyring::holdsGatekeeper() const
{
    return !QDir(m_folder + "/keys").entryList({u'*' + QString(GatekeeperSuffix)}, QDir::Files).isEmpty();
}

std::optional<PublicKey> Keyring::pinnedRoot() const
{
    const QJsonObject json = readJsonFile(m_folder + "/root.json");
    const auto key = digestFromHex(json["key"].toString().toStdString());
    return key && fingerprintOf(*key) == json["fingerprint"].toString().toStdString() ? key : std::nullopt;
}

bool Keyring::hasPinFile() const
{
    return QFile::exists(m_folder + "/root.json");
}

Result<> Keyring::pin(const PublicKey &root) const
{
    const QJsonObject json{{"format", 1}, {"key", qs(toHex(root))}, {"fingerprint", qs(fingerprintOf(root))}};
    return writePrivateFile(m_folder + "/root.json", QJsonDocument(json).toJson());
}

Result<std::string> cleanName(std::string_view name)
{
    DD_TRY(auto clean, cleanText(Field::Name, name));
    if (!invisibleSpans(qs(clean)).empty())
        return fail(ErrorCode::BadName,
                    Msg::tr("The name “%1” has invisible characters.").arg(revealed(qs(clean))));
    return clean;
}

std::optional<SigningKey> unlockedKeyOf(const Identity &identity)
{
    if (SigningKey::needsPassphrase(identity.secret))
        return std::nullopt;
    const auto key = SigningKey::imported(identity.secret, {});
    return key ? std::optional(*key) : std::nullopt;
}

} // namespace dd
