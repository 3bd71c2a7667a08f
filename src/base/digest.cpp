#include "base/digest.h"

#include "base/hashmap.h"

#include <cstdlib>
#include <sodium.h>
#include <xxhash.h>

namespace dd {

namespace {
constexpr std::string_view HexDigits = "0123456789abcdef";
constexpr auto HexValues = [] {
    std::array<std::uint8_t, 256> values{};
    values.fill(0xff);
    for (std::uint8_t i = 0; i < 16; ++i)
        values[static_cast<std::uint8_t>(HexDigits[i])] = i;
    return values;
}();
} // namespace

void requireSodium()
{
    static const bool ready = sodium_init() >= 0;
    if (!ready)
        std::abort();
}

Digest digestOf(std::string_view bytes)
{
    requireSodium();
    Digest digest;
    crypto_generichash(digest.data(), digest.size(), unsignedBytes(bytes), bytes.size(), nullptr, 0);
    return digest;
}

Digest digestOf(std::span<const Digest> digests)
{
    return digestOf({reinterpret_cast<const char *>(digests.data()), digests.size_bytes()});
}

Digest keyedDigestOf(const Digest &key, std::string_view bytes)
{
    requireSodium();
    Digest digest;
    crypto_generichash(digest.data(), digest.size(), unsignedBytes(bytes), bytes.size(), key.data(),
                       key.size());
    return digest;
}

std::uint64_t checksumOf(std::string_view bytes)
{
    return XXH3_64bits(bytes.data(), bytes.size());
}

std::size_t SeededHash::operator()(std::string_view bytes) const
{
    static const auto seed = [] {
        Digest random;
        fillRandom(random);
        return checksumOf(bytesOf(random));
    }();
    return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

std::string toHex(std::span<const std::uint8_t> bytes)
{
    std::string hex(bytes.size() * 2, '\0');
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        hex[2 * i] = HexDigits[bytes[i] >> 4];
        hex[2 * i + 1] = HexDigits[bytes[i] & 15];
    }
    return hex;
}

bool fromHex(std::string_view hex, std::span<std::uint8_t> out)
{
    if (hex.size() != out.size() * 2)
        return false;
    const std::uint8_t *digits = unsignedBytes(hex);
    unsigned seen = 0;
    for (std::size_t i = 0; i < out.size(); ++i) {
        const unsigned high = HexValues[digits[2 * i]];
        const unsigned low = HexValues[digits[2 * i + 1]];
        seen |= high | low;
        out[i] = static_cast<std::uint8_t>(high << 4 | low);
    }
    return seen < 16;
}

std::optional<Digest> digestFromHex(std::string_view hex)
{
    Digest digest;
    return fromHex(hex, digest) ? std::optional(digest) : std::nullopt;
}

void fillRandom(std::span<std::uint8_t> bytes)
{
    requireSodium();
    randombytes_buf(bytes.data(), bytes.size());
}

} // namespace dd
