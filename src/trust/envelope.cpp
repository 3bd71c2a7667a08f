#include "trust/envelope.h"

#include <QtEndian>

#include <sodium.h>

namespace dd {

namespace {

constexpr std::string_view EnvelopeMark = "DDE1";
constexpr std::size_t TimeAt = EnvelopeMark.size() + sizeof(PublicKey);
constexpr std::size_t ReaderCountAt = TimeAt + sizeof(qint64);
constexpr std::size_t KeysAt = ReaderCountAt + sizeof(quint16);
constexpr std::size_t BytesForAReader = crypto_secretbox_KEYBYTES + EncryptionOverhead;
constexpr std::size_t PaddingBlock = 4096;
/// Each key encrypts one text, so the nonce need not vary.
constexpr std::array<std::uint8_t, crypto_secretbox_NONCEBYTES> OnlyNonce{};

std::string signedPartOf(std::string_view project, std::string_view unsignedEnvelope)
{
    return std::string("deaddrop envelope\n").append(bytesOf(digestOf(project))).append(unsignedEnvelope);
}

} // namespace

std::string Envelope::make(const SigningKey &sender, std::string_view project, std::int64_t time,
                           std::span<const PublicKey> readers, std::string_view text)
{
    std::array<std::uint8_t, crypto_secretbox_KEYBYTES> key{};
    fillRandom(key);
    std::string bytes = std::string(EnvelopeMark).append(bytesOf(sender.publicKey()));
    bytes.resize(KeysAt);
    for (const PublicKey &reader : readers)
        bytes += encryptTo(reader, bytesOf(key)).value_or("");
    qToLittleEndian<qint64>(time, &bytes[TimeAt]);
    qToLittleEndian(static_cast<quint16>((bytes.size() - KeysAt) / BytesForAReader), &bytes[ReaderCountAt]);

    std::string padded(text);
    padded.resize(text.size() + PaddingBlock);
    std::size_t length = 0;
    sodium_pad(&length, writableBytes(padded), text.size(), PaddingBlock, padded.size());
    std::string box(length + crypto_secretbox_MACBYTES, '\0');
    crypto_secretbox_easy(writableBytes(box), unsignedBytes(padded), length, OnlyNonce.data(), key.data());
    sodium_memzero(key.data(), key.size());
    bytes += box;
    const Signature signature = sender.sign(signedPartOf(project, bytes));
    return bytes.append(bytesOf(signature));
}

std::optional<Envelope> Envelope::verified(std::string_view bytes, std::string_view project)
{
    Signature signature;
    if (bytes.size() < KeysAt + signature.size() || !bytes.starts_with(EnvelopeMark))
        return std::nullopt;
    std::ranges::copy(bytes.substr(bytes.size() - signature.size()), signature.begin());
    bytes.remove_suffix(signature.size());
    Envelope envelope;
    std::ranges::copy(bytes.substr(EnvelopeMark.size(), sizeof(PublicKey)), envelope.m_sender.begin());
    const std::size_t boxAt = KeysAt + qFromLittleEndian<quint16>(&bytes[ReaderCountAt]) * BytesForAReader;
    if (bytes.size() < boxAt + crypto_secretbox_MACBYTES ||
        !verifySignature(envelope.m_sender, signedPartOf(project, bytes), signature))
        return std::nullopt;
    envelope.m_time = qFromLittleEndian<qint64>(&bytes[TimeAt]);
    envelope.m_keys = bytes.substr(KeysAt, boxAt - KeysAt);
    envelope.m_box = bytes.substr(boxAt);
    return envelope;
}

std::optional<std::string> Envelope::open(const SigningKey &reader) const
{
    std::optional<std::string> key;
    for (std::size_t at = 0; at < m_keys.size() && !key; at += BytesForAReader)
        key = reader.decrypt(m_keys.substr(at, BytesForAReader));
    std::string text(m_box.size() - crypto_secretbox_MACBYTES, '\0');
    std::size_t length = 0;
    if (!key ||
        crypto_secretbox_open_easy(writableBytes(text), unsignedBytes(m_box), m_box.size(), OnlyNonce.data(),
                                   unsignedBytes(*key)) != 0 ||
        sodium_unpad(&length, unsignedBytes(text), text.size(), PaddingBlock) != 0)
        return std::nullopt;
    text.resize(length);
    return text;
}

} // namespace dd
