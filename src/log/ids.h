#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

/// Makes and reads Epiq's ids. They are ULIDs: ten characters of time followed by sixteen random ones.
namespace dd {

inline constexpr std::size_t RefLength = 7;

inline constexpr std::int64_t DayMs = 86'400'000;

/// Whether `id` is 26 upper-case Crockford Base32 characters.
bool isUlid(std::string_view id);
/// The time in an id's first ten characters, in milliseconds since 1970. Nothing if it holds none.
std::optional<std::int64_t> timeOfId(std::string_view id);
/// An id's ref, the short form that people type: its last seven characters, upper-cased.
std::string refOf(std::string_view id);
/// The actor id that Epiq derives from a name.
std::string derivedActorId(std::string_view name);

/// The source of time and randomness. It is passed in so that tests and the demo can control both.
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
    /// Makes an id for a new issue, tag or the like.
    std::string fresh() const;
    /// Makes an event id that sorts after the last one made here, and after `edge`, the id of the log's last
    /// event, unless that is dated more than a day ahead.
    std::string eventAfter(std::string_view edge);

private:
    Clock m_clock;
    std::int64_t m_lastTime = -1;
    std::array<std::uint8_t, 10> m_lastRandom{};
};

} // namespace dd
