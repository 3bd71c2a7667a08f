#pragma once

#include "board/planner.h"
#include "trust/keys.h"

#include <QJsonObject>

namespace dd {

/// A name and its key on this machine. What it may do is for the roster to say.
struct Identity {
    Actor actor;
    PublicKey key{};
    /// As `SigningKey::exported` gives it. Empty until the identity first writes.
    std::string secret;
    /// The one used when no name is given: the person at this machine.
    bool isDefault = false;

    bool hasKey() const { return !secret.empty(); }
    QJsonObject toJson() const;
    static std::optional<Identity> fromJson(const QJsonObject &json);
};

/// Nothing if it has a passphrase, or is damaged.
std::optional<SigningKey> unlockedKeyOf(const Identity &identity);

/// One project's keys and pinned root, as files that only their user can read.
class Keyring
{
public:
    explicit Keyring(QString projectFolder) : m_folder(std::move(projectFolder)) {}

    /// By name in any case; or the default identity, for an empty name.
    Result<std::optional<Identity>> find(std::string_view name) const;
    std::vector<Identity> all() const;
    Result<> save(const Identity &identity) const;

    /// Once marked, a name gets the cleared view or nothing, whatever becomes of the roster or the pin.
    Result<> markGatekeeper(std::string_view name) const;
    bool isGatekeeper(std::string_view name) const;
    bool holdsGatekeeper() const;

    /// Nothing if the pin is missing or damaged.
    std::optional<PublicKey> pinnedRoot() const;
    bool hasPinFile() const;
    Result<> pin(const PublicKey &root) const;

private:
    QString fileOf(std::string_view name, const char *suffix) const;

    QString m_folder;
};

/// A name that cannot be mistaken for another or carry hidden text.
Result<std::string> cleanName(std::string_view name);

} // namespace dd
