#include "log/rank.h"

#include "base/digest.h"

namespace dd {

namespace {

constexpr std::size_t RankBytes = 12;

/// Big-endian, with four spare bytes for sums and products. Not every compiler has a 128-bit integer.
using Wide = std::array<std::uint8_t, 16>;

constexpr Wide MaxRank{0, 0, 0, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255};

std::optional<Wide> parseRank(std::string_view rank)
{
    if (rank.empty() || rank.size() > 2 * RankBytes)
        return std::nullopt;
    Wide value{};
    const std::string padded = std::string(2 * value.size() - rank.size(), '0').append(rank);
    return fromHex(padded, value) ? std::optional(value) : std::nullopt;
}

/// (a × factor + b) / divisor
Wide scaled(Wide a, std::uint64_t factor, const Wide &b, std::uint64_t divisor)
{
    std::uint64_t carry = 0;
    for (std::size_t i = a.size(); i-- > 0; carry >>= 8) {
        carry += a[i] * factor + b[i];
        a[i] = static_cast<std::uint8_t>(carry);
    }
    std::uint64_t remainder = 0;
    for (auto &byte : a) {
        remainder = remainder << 8 | byte;
        byte = static_cast<std::uint8_t>(remainder / divisor);
        remainder %= divisor;
    }
    return a;
}

std::string formatRank(const Wide &value)
{
    return toHex(std::span(value).last(RankBytes));
}

} // namespace

bool isRank(std::string_view rank)
{
    std::array<std::uint8_t, RankBytes> value{};
    return fromHex(rank, value);
}

std::optional<std::string> rankBetween(std::optional<std::string_view> previous,
                                       std::optional<std::string_view> next)
{
    const auto low = previous ? parseRank(*previous) : Wide{};
    const auto high = next ? parseRank(*next) : MaxRank;
    if (!low || !high || *high <= *low)
        return std::nullopt;
    const Wide middle = scaled(*low, 1, *high, 2);
    return middle == *low ? std::nullopt : std::optional(formatRank(middle));
}

std::string spreadRank(std::uint32_t position, std::uint32_t count)
{
    return formatRank(scaled(MaxRank, position, {}, std::uint64_t(count) + 1));
}

} // namespace dd
