#include "log/ids.h"

#include "base/digest.h"
#include "base/text.h"

#include <QDateTime>

#include <sodium.h>

namespace dd {

namespace {

constexpr std::string_view Base32 = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr std::size_t UlidLength = 26;
constexpr std::int64_t LastUlidTime = (std::int64_t(1) << 48) - 1;

constexpr auto Base32Values = [] {
    std::array<int, 256> values{};
    values.fill(-1);
    for (int i = 0; i < 32; ++i) {
        const auto c = static_cast<unsigned char>(Base32[static_cast<std::size_t>(i)]);
        values[c] = values[c | 0x20U] = i;
    }
    return values;
}();

void appendBase32(std::string &id, std::uint64_t value, int characters)
{
    while (characters-- > 0)
        id += Base32[value >> (5 * characters) & 31];
}

std::string encodeUlid(std::int64_t time, const std::array<std::uint8_t, 10> &random)
{
    std::string id;
    appendBase32(id, static_cast<std::uint64_t>(time), 10);
    for (std::size_t half = 0; half < 2; ++half) {
        std::uint64_t bits = 0;
        for (std::size_t i = 0; i < 5; ++i)
            bits = bits << 8 | random[half * 5 + i];
        appendBase32(id, bits, 8);
    }
    return id;
}

} // namespace

bool isUlid(std::string_view id)
{
    return id.size() == UlidLength &&
           std::ranges::all_of(id, [](unsigned char c) { return c < 'a' && Base32Values[c] >= 0; });
}

std::optional<std::int64_t> timeOfId(std::string_view id)
{
    if (id.size() != UlidLength)
        return std::nullopt;
    std::int64_t time = 0;
    for (const char c : id.substr(0, 10)) {
        const int value = Base32Values[static_cast<unsigned char>(c)];
        if (value < 0)
            return std::nullopt;
        time = time << 5 | value;
    }
    return time <= LastUlidTime ? std::optional(time) : std::nullopt;
}

std::string refOf(std::string_view id)
{
    if (utf16Length(id) != id.size())
        return qs(id).right(RefLength).toUpper().toStdString();
    return upperCased(id.substr(id.size() - std::min(id.size(), RefLength)));
}

std::string derivedActorId(std::string_view name)
{
    const std::string seed = "epiq:actor:" + lowerCased(trimmed(name));
    Digest hash;
    crypto_hash_sha256(hash.data(), unsignedBytes(seed), seed.size());
    std::string id;
    for (std::size_t i = 0; i < UlidLength; ++i)
        id += Base32[hash[i] % 32];
    return id;
}

Clock Clock::system()
{
    return {[] { return QDateTime::currentMSecsSinceEpoch(); }, fillRandom};
}

std::string IdSource::fresh() const
{
    std::array<std::uint8_t, 10> random{};
    m_clock.random(random);
    return encodeUlid(now(), random);
}

std::string IdSource::eventAfter(std::string_view edge)
{
    std::int64_t time = now();
    if (const auto edgeTime = timeOfId(edge);
        edgeTime && *edgeTime < LastUlidTime && *edgeTime <= time + DayMs)
        time = std::max(time, *edgeTime + 1);
    if (time > m_lastTime) {
        m_lastTime = time;
        m_clock.random(m_lastRandom);
    } else {
        for (auto byte = m_lastRandom.rbegin(); byte != m_lastRandom.rend() && ++*byte == 0;)
            ++byte;
    }
    return encodeUlid(m_lastTime, m_lastRandom);
}

} // namespace dd
