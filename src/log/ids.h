#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace dd {

inline constexpr std::size_t RefLength = 7;

inline constexpr std::int64_t DayMs = 86'400'000;

/// 26 upper-case Crockford Base32 characters.
bool isUlid(std::string_view id);
/// The milliseconds in an id's first ten characters.
std::optional<std::int64_t> timeOfId(std::string_view id);
/// The last seven characters, upper-cased.
std::string refOf(std::string_view id);
/// The actor id that Epiq derives from a name.
std::string derivedActorId(std::string_view name);

/// Time and randomness, passed in so that tests and the demo can pin them.
struct Clock {
    std::function<std::int64_t()> now;
    std::function<void(std::span<std::uint8_t>)> random;

    static Clock system();
};

/// Makes ULIDs. Use one from one thread at a time.
class IdSource
{
public:
    explicit IdSource(Clock clock) : m_clock(std::move(clock)) {}

    std::int64_t now() const { return m_clock.now(); }
    /// An id for an issue, a tag and the like.
    std::string fresh() const;
    /// An event id later than `edge` and than the last one made here.
    std::string eventAfter(std::string_view edge);

private:
    Clock m_clock;
    std::int64_t m_lastTime = -1;
    std::array<std::uint8_t, 10> m_lastRandom{};
};

} // namespace dd
