#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

/// Hashes, checksums, hexadecimal and random bytes.
namespace dd {

/// A BLAKE2b-256 hash. All zeros stands for "none".
using Digest = std::array<std::uint8_t, 32>;

Digest digestOf(std::string_view bytes);
/// Hashes a list of hashes, in order.
Digest digestOf(std::span<const Digest> digests);
/// A hash that only whoever has the key can make.
Digest keyedDigestOf(const Digest &key, std::string_view bytes);

/// A fast, stable checksum against accidents. It is no defence against an adversary.
std::uint64_t checksumOf(std::string_view bytes);

std::string toHex(std::span<const std::uint8_t> bytes);
/// Decodes hexadecimal into `out`. It accepts only lower-case digits that fill `out` exactly, so that a value
/// has one spelling.
bool fromHex(std::string_view hex, std::span<std::uint8_t> out);
std::optional<Digest> digestFromHex(std::string_view hex);

/// Fills `bytes` with cryptographically secure random values.
void fillRandom(std::span<std::uint8_t> bytes);
/// Initialises libsodium on the first call, and aborts if that fails. Call it before using libsodium.
void requireSodium();

inline std::string_view bytesOf(std::span<const std::uint8_t> bytes)
{
    return {reinterpret_cast<const char *>(bytes.data()), bytes.size()};
}

inline std::uint8_t *writableBytes(std::string &bytes)
{
    return reinterpret_cast<std::uint8_t *>(bytes.data());
}

inline const std::uint8_t *unsignedBytes(std::string_view bytes)
{
    return reinterpret_cast<const std::uint8_t *>(bytes.data());
}

} // namespace dd
