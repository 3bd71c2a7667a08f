#include "service/people/keys.h"

#include "base/files.h"
#include "base/text.h"
#include "service/sync/publishing.h"

#include <QDir>
#include <QJsonDocument>

namespace dd {

namespace {

constexpr const char *BackupKind = "deaddrop-key-backup";

Result<Identity> withNewPassphrase(Session &session, const std::string &passphrase)
{
    DD_TRY(const SigningKey *key, session.signingKey());
    Identity identity = session.identity();
    DD_TRY(identity.secret, key->exported(passphrase));
    return identity;
}

std::string spareNameOf(const Identity &identity)
{
    return identity.actor.name + " (" + fingerprintOf(identity.key).substr(0, 4) + ')';
}

/// Whatever stood in the restored identity's place is kept, under another name or as an ordinary identity.
Result<> makeRoomFor(Session &session, const Identity &restored)
{
    for (Identity other : session.keyring().all()) {
        const bool sameName = sameIgnoringCase(other.actor.name, restored.actor.name);
        if (other.key == restored.key || (!sameName && !other.isDefault))
            continue;
        other.isDefault = false;
        if (sameName)
            other.actor.name = spareNameOf(other);
        DD_CHECK(session.keyring().save(other));
    }
    return {};
}

} // namespace

Result<> replaceKey(Session &session)
{
    // The session may be writing under a ticket's name, and the file has its own.
    DD_CHECK(session.reloadIdentity());
    Identity old = session.identity();
    Identity fresh = newIdentity(old.actor, session.options().clock);
    fresh.isDefault = std::exchange(old.isDefault, false);
    old.actor.name = spareNameOf(old);
    DD_CHECK(session.keyring().save(old));
    DD_CHECK(session.keyring().save(fresh));
    return session.reloadIdentity();
}

Result<KeyProtection> setPassphrase(AsPerson person, const std::string &passphrase)
{
    Session &session = person.session();
    DD_TRY(const auto identity, withNewPassphrase(session, passphrase));
    DD_CHECK(session.keyring().save(identity));
    DD_CHECK(session.reloadIdentity());
    return KeyProtection{qs(fingerprintOf(identity.key)), SigningKey::needsPassphrase(identity.secret)};
}

Result<KeyBackup> backUpKey(AsPerson person, const QString &path, const std::string &passphrase)
{
    Session &session = person.session();
    const QFileInfo file(path);
    if (file.exists() || !file.dir().exists()) {
        return fail(
            ErrorCode::BadPath,
            (file.exists() ? Msg::tr("%1 exists already.") : Msg::tr("The folder of %1 does not exist."))
                .arg(file.filePath()),
            Msg::tr("Choose a new file, somewhere no sandbox can read."));
    }
    DD_TRY(const auto identity, withNewPassphrase(session, passphrase));
    const QJsonObject backup{{"kind", BackupKind},
                             {"format", 1},
                             {"project", qs(session.projectId())},
                             {"root", qs(toHex(session.keyring().pinnedRoot().value_or(PublicKey{})))},
                             {"identity", identity.toJson()}};
    DD_CHECK(writePrivateFile(file.absoluteFilePath(), QJsonDocument(backup).toJson()));
    KeyBackup reply{file.absoluteFilePath(), qs(fingerprintOf(identity.key))};
    if (!SigningKey::needsPassphrase(identity.secret))
        reply.warning = Msg::tr("The backup has no passphrase, so whoever reads the file can act as you.");
    return reply;
}

Result<RestoredKey> restoreKey(Session &session, const QString &path, const std::optional<QString> &given)
{
    const QJsonObject backup = readJsonFile(path);
    auto identity = Identity::fromJson(backup["identity"].toObject());
    const auto root = digestFromHex(backup["root"].toString().toStdString());
    if (backup["kind"] != BackupKind || !identity || !root)
        return fail(ErrorCode::BadBackup,
                    Msg::tr("%1 cannot be read as a backup of a Deaddrop key.").arg(path));
    const auto pinned = session.keyring().pinnedRoot();
    if (backup["project"] != qs(session.projectId()) ||
        (pinned.value_or(*root) != *root && !session.projection().roster().wasRoot(*root)))
        return fail(ErrorCode::BadBackup,
                    Msg::tr("%1 belongs to another project, or to another root.").arg(path));

    std::optional<QString> passphrase = given.value_or(QString());
    if (SigningKey::needsPassphrase(identity->secret) && !given && session.options().askPassphrase)
        passphrase = session.options().askPassphrase(qs(identity->actor.name));
    if (!passphrase)
        return fail(ErrorCode::BackupLocked, Msg::tr("The backup has a passphrase."), Remedy::UnlockKey);
    DD_TRY(const auto key, SigningKey::imported(identity->secret, passphrase.value_or("").toStdString()));
    if (key.publicKey() != identity->key)
        return fail(ErrorCode::BadBackup, Msg::tr("The key in %1 is damaged.").arg(path));

    identity->isDefault = true;
    DD_CHECK(makeRoomFor(session, *identity));
    DD_CHECK(session.keyring().save(*identity));
    DD_CHECK(session.keyring().pin(pinned.value_or(*root)));
    DD_CHECK(session.reloadIdentity());
    DD_CHECK(session.refresh());
    return RestoredKey{qs(identity->actor.name), qs(fingerprintOf(identity->key)),
                       session.projection().roster().roleOf(identity->key)};
}

} // namespace dd
