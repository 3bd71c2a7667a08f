#pragma once

#include "base/digest.h"
#include "base/result.h"

/// Signing keys, signatures and fingerprints.
namespace dd {

using PublicKey = std::array<std::uint8_t, 32>;
using Signature = std::array<std::uint8_t, 64>;
using Seed = std::array<std::uint8_t, 32>;

/// A private Ed25519 key. Its destructor wipes it from memory.
class SigningKey
{
public:
    explicit SigningKey(const Seed &seed);
    SigningKey(const SigningKey &) = default;
    SigningKey &operator=(const SigningKey &) = default;
    ~SigningKey();

    const PublicKey &publicKey() const { return m_public; }
    Signature sign(std::string_view message) const;
    /// Decrypts what `encryptTo` made for this key. Nothing if it is for another, or has been changed.
    std::optional<std::string> decrypt(std::string_view encrypted) const;

    /// Encodes the key's seed as text for a file. It is encrypted unless the passphrase is empty.
    Result<std::string> exported(std::string_view passphrase) const;
    static bool needsPassphrase(std::string_view exported);
    /// Decodes the text that `exported` made. Fails if it is damaged or the passphrase is wrong.
    static Result<SigningKey> imported(std::string_view exported, std::string_view passphrase);

private:
    PublicKey m_public{};
    std::array<std::uint8_t, 64> m_secret{};
};

bool verifySignature(const PublicKey &key, std::string_view message, const Signature &signature);

/// How much longer `encryptTo` makes a message.
inline constexpr std::size_t EncryptionOverhead = 48;
/// A sealed box for the X25519 form of a signing key. Nothing if that is no usable key.
std::optional<std::string> encryptTo(const PublicKey &key, std::string_view message);

/// A key's fingerprint, for people to compare: 128 bits of its hash, as eight groups of hex digits.
std::string fingerprintOf(const PublicKey &key);
/// Whether `typed` is the key's whole fingerprint, ignoring case, spaces and hyphens.
bool hasFingerprint(const PublicKey &key, std::string_view typed);

} // namespace dd
