#include "log/rank.h"

#include "base/digest.h"

namespace dd {

namespace {

constexpr std::size_t RankBytes = 12;

/// Big-endian, with four spare bytes for sums and products. Not every compiler has a 128-bit integer.
using Wide = std::array<std::uint8_t, 16>;

constexpr Wide MaxRank{0, 0, 0, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255};

/// The ranks on either side of a place, or the ends of the range where there is no neighbour.
struct Gap {
    Wide low{}, high = MaxRank;

    /// Nothing if a neighbour's rank is malformed, or they are not in order.
    static std::optional<Gap> between(std::optional<std::string_view> previous,
                                      std::optional<std::string_view> next)
    {
        Gap gap;
        const bool isSound = (!previous || fromHex(*previous, std::span(gap.low).last(RankBytes))) &&
                             (!next || fromHex(*next, std::span(gap.high).last(RankBytes)));
        return isSound && gap.low < gap.high ? std::optional(gap) : std::nullopt;
    }
};

Wide minus(Wide a, const Wide &b)
{
    int borrow = 0;
    for (std::size_t i = a.size(); i-- > 0;) {
        const int difference = a[i] - b[i] - borrow;
        borrow = difference < 0 ? 1 : 0;
        a[i] = static_cast<std::uint8_t>(difference);
    }
    return a;
}

constexpr Wide powerOfTwo(std::size_t exponent)
{
    Wide value{};
    value[value.size() - 1 - exponent / 8] = static_cast<std::uint8_t>(1U << exponent % 8);
    return value;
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
    const auto gap = Gap::between(previous, next);
    if (!gap)
        return std::nullopt;
    const Wide middle = scaled(gap->low, 1, gap->high, 2);
    return middle == gap->low ? std::nullopt : std::optional(formatRank(middle));
}

std::optional<std::string> rankBeside(std::optional<std::string_view> previous,
                                      std::optional<std::string_view> next, std::string_view id)
{
    const auto gap = Gap::between(previous, next);
    if (!gap)
        return std::nullopt;
    // A lane that Epiq has appended to may have little room left, so the step is also a small share of that.
    const Wide room = minus(gap->high, gap->low);
    const Wide stride = previous.has_value() == next.has_value()
                            ? scaled(room, 1, {}, 2)
                            : std::min(scaled(room, 1, {}, 1U << 16), powerOfTwo(64));
    constexpr std::uint64_t Whole = std::uint64_t(1) << 31;
    const Wide step = scaled(stride, Whole - checksumOf(id) % (Whole / 8), {}, Whole);
    if (step == Wide{})
        return std::nullopt;
    return formatRank(next && !previous ? minus(gap->high, step) : scaled(step, 1, gap->low, 1));
}

std::vector<std::string> ranksBetween(std::optional<std::string_view> previous,
                                      std::optional<std::string_view> next, std::size_t count)
{
    std::vector<std::string> ranks;
    const auto gap = Gap::between(previous, next);
    const Wide step = gap ? scaled(minus(gap->high, gap->low), 1, {}, count + 1) : Wide{};
    for (std::size_t i = 1; gap && step >= powerOfTwo(48) && i <= count; ++i)
        ranks.push_back(formatRank(scaled(step, i, gap->low, 1)));
    return ranks;
}

std::string spreadRank(std::uint32_t position, std::uint32_t count)
{
    return formatRank(scaled(MaxRank, position, {}, std::uint64_t(count) + 1));
}

} // namespace dd
