#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dd {

/// A quick reader for one-level JSON objects of texts, integers, booleans and lists of texts.
/// Views into it are valid until this thread next parses JSON. A wrong type reads as absent.
class FlatJson
{
public:
    /// False if `json` is no JSON object.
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

/// `json` as JSON.stringify would write it, keys in their original order.
std::string reserialised(std::string_view json);

} // namespace dd
