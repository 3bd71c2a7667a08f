#pragma once

#include "base/digest.h"
#include "base/result.h"

namespace dd {

using PublicKey = std::array<std::uint8_t, 32>;
using Signature = std::array<std::uint8_t, 64>;
using Seed = std::array<std::uint8_t, 32>;

/// An Ed25519 key, wiped from memory when it goes.
class SigningKey
{
public:
    explicit SigningKey(const Seed &seed);
    SigningKey(const SigningKey &) = default;
    SigningKey &operator=(const SigningKey &) = default;
    ~SigningKey();

    const PublicKey &publicKey() const { return m_public; }
    Signature sign(std::string_view message) const;

    /// The seed as text for a file: in the clear, or encrypted if there is a passphrase.
    Result<std::string> exported(std::string_view passphrase) const;
    static bool needsPassphrase(std::string_view exported);
    static Result<SigningKey> imported(std::string_view exported, std::string_view passphrase);

private:
    PublicKey m_public{};
    std::array<std::uint8_t, 64> m_secret{};
};

bool verifySignature(const PublicKey &key, std::string_view message, const Signature &signature);

/// 128 bits of the key's hash, as eight groups of hex digits for people to compare.
std::string fingerprintOf(const PublicKey &key);
/// Ignores case, spaces and hyphens, but wants every digit.
bool hasFingerprint(const PublicKey &key, std::string_view typed);

} // namespace dd
