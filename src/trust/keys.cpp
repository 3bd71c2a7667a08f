#include "trust/keys.h"

#include "base/text.h"

#include <sodium.h>

namespace dd {

namespace {

constexpr std::string_view EncryptedPrefix = "argon2id:";
constexpr std::size_t SaltSize = crypto_pwhash_SALTBYTES;
constexpr std::size_t NonceSize = crypto_secretbox_NONCEBYTES;

/// Salt, nonce, then the sealed seed.
using EncryptedSeed =
    std::array<std::uint8_t, SaltSize + NonceSize + crypto_secretbox_MACBYTES + sizeof(Seed)>;

struct Wiped {
    std::array<std::uint8_t, 32> bytes{};
    ~Wiped() { sodium_memzero(bytes.data(), bytes.size()); }
};

Result<> stretch(std::string_view passphrase, const EncryptedSeed &salted, Wiped &key)
{
    // The costs are part of the stored format, so they are not libsodium's changing defaults.
    constexpr unsigned Passes = 3;
    constexpr std::size_t Memory = std::size_t(64) << 20;
    const std::string normal = qs(passphrase).normalized(QString::NormalizationForm_C).toStdString();
    if (crypto_pwhash(key.bytes.data(), key.bytes.size(), normal.data(), normal.size(), salted.data(), Passes,
                      Memory, crypto_pwhash_ALG_ARGON2ID13) != 0)
        return fail(ErrorCode::NoMemory, Msg::tr("There is not enough memory to work with the passphrase."));
    return {};
}

std::string hexDigitsOf(std::string_view text)
{
    std::string digits = lowerCased(text);
    std::erase_if(digits, [](char c) { return c == '-' || c == ' '; });
    return digits;
}

} // namespace

SigningKey::SigningKey(const Seed &seed)
{
    requireSodium();
    crypto_sign_seed_keypair(m_public.data(), m_secret.data(), seed.data());
}

SigningKey::~SigningKey()
{
    sodium_memzero(m_secret.data(), m_secret.size());
}

Signature SigningKey::sign(std::string_view message) const
{
    Signature signature;
    crypto_sign_detached(signature.data(), nullptr, unsignedBytes(message), message.size(), m_secret.data());
    return signature;
}

std::optional<std::string> SigningKey::decrypt(std::string_view encrypted) const
{
    Wiped secret;
    PublicKey own;
    crypto_sign_ed25519_sk_to_curve25519(secret.bytes.data(), m_secret.data());
    if (encrypted.size() < EncryptionOverhead ||
        crypto_sign_ed25519_pk_to_curve25519(own.data(), m_public.data()) != 0)
        return std::nullopt;
    std::string message(encrypted.size() - EncryptionOverhead, '\0');
    if (crypto_box_seal_open(writableBytes(message), unsignedBytes(encrypted), encrypted.size(), own.data(),
                             secret.bytes.data()) != 0)
        return std::nullopt;
    return message;
}

Result<std::string> SigningKey::exported(std::string_view passphrase) const
{
    Wiped seed;
    crypto_sign_ed25519_sk_to_seed(seed.bytes.data(), m_secret.data());
    if (passphrase.empty())
        return toHex(seed.bytes);
    EncryptedSeed sealed;
    fillRandom(sealed);
    Wiped key;
    DD_CHECK(stretch(passphrase, sealed, key));
    crypto_secretbox_easy(&sealed[SaltSize + NonceSize], seed.bytes.data(), seed.bytes.size(),
                          &sealed[SaltSize], key.bytes.data());
    return std::string(EncryptedPrefix) + toHex(sealed);
}

bool SigningKey::needsPassphrase(std::string_view exported)
{
    return exported.starts_with(EncryptedPrefix);
}

Result<SigningKey> SigningKey::imported(std::string_view exported, std::string_view passphrase)
{
    Wiped seed;
    if (fromHex(exported, seed.bytes))
        return SigningKey(seed.bytes);
    EncryptedSeed sealed;
    if (!needsPassphrase(exported) || !fromHex(exported.substr(EncryptedPrefix.size()), sealed))
        return fail(ErrorCode::DamagedKey, Msg::tr("The key is damaged."),
                    Msg::tr("Restore it from a backup."));
    Wiped key;
    DD_CHECK(stretch(passphrase, sealed, key));
    if (crypto_secretbox_open_easy(seed.bytes.data(), &sealed[SaltSize + NonceSize],
                                   sealed.size() - SaltSize - NonceSize, &sealed[SaltSize],
                                   key.bytes.data()) != 0)
        return fail(ErrorCode::WrongPassphrase, Msg::tr("That is not the key's passphrase."));
    return SigningKey(seed.bytes);
}

bool verifySignature(const PublicKey &key, std::string_view message, const Signature &signature)
{
    requireSodium();
    return crypto_sign_verify_detached(signature.data(), unsignedBytes(message), message.size(),
                                       key.data()) == 0;
}

std::optional<std::string> encryptTo(const PublicKey &key, std::string_view message)
{
    static_assert(EncryptionOverhead == crypto_box_SEALBYTES);
    requireSodium();
    PublicKey converted;
    std::string encrypted(message.size() + EncryptionOverhead, '\0');
    if (crypto_sign_ed25519_pk_to_curve25519(converted.data(), key.data()) != 0 ||
        crypto_box_seal(writableBytes(encrypted), unsignedBytes(message), message.size(), converted.data()) !=
            0)
        return std::nullopt;
    return encrypted;
}

std::string fingerprintOf(const PublicKey &key)
{
    const std::string hex = toHex(digestOf(bytesOf(key)));
    std::string groups;
    for (std::size_t i = 0; i < 8; ++i)
        groups.append(i == 0 ? "" : "-").append(hex, i * 4, 4);
    return groups;
}

bool hasFingerprint(const PublicKey &key, std::string_view typed)
{
    return hexDigitsOf(fingerprintOf(key)) == hexDigitsOf(typed);
}

} // namespace dd
