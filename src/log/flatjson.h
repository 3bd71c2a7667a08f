#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dd {

/// A quick reader for one-level JSON objects of texts, integers, booleans and lists of texts. The views that
/// it returns are valid until this thread next parses JSON. A member that is absent or of the wrong type
/// reads as empty or 0.
class FlatJson
{
public:
    /// Parses `json`, replacing what was read before. False if it is not a JSON object.
    bool read(std::string_view json);

    bool has(std::string_view key) const { return find(key) != nullptr; }
    std::string_view text(std::string_view key) const;
    std::int64_t number(std::string_view key) const;
    bool flag(std::string_view key) const { return number(key) != 0; }
    std::span<const std::string_view> texts(std::string_view key) const;

private:
    struct Member {
        std::string_view key;
        std::string_view text;
        std::int64_t number = 0;
        std::size_t first = 0;
        std::size_t count = 0;
    };
    const Member *find(std::string_view key) const;

    std::vector<Member> m_members;
    std::vector<std::string_view> m_items;
};

/// Rewrites `json` as JavaScript's JSON.stringify would, with the keys in their original order.
std::string reserialised(std::string_view json);

} // namespace dd
