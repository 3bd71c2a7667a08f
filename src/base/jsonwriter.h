#pragma once

#include "base/digest.h"

#include <span>
#include <string>
#include <string_view>

namespace dd {

/// Writes one JSON object with its keys in the order given and the bytes that JavaScript's JSON.stringify
/// would produce. Qt's JSON classes sort keys, which would change a line's hash.
class JsonWriter
{
public:
    JsonWriter &text(std::string_view key, std::string_view value);
    JsonWriter &number(std::string_view key, std::int64_t value);
    JsonWriter &flag(std::string_view key, bool value);
    JsonWriter &texts(std::string_view key, std::span<const std::string> values);
    JsonWriter &digests(std::string_view key, std::span<const Digest> values);
    /// Adds a member whose value is already encoded as JSON.
    JsonWriter &raw(std::string_view key, std::string_view json);
    /// Appends the members of another object.
    JsonWriter &merge(const JsonWriter &other);

    std::string str() const { return '{' + m_members + '}'; }
    /// Encodes `text` as a JSON string, quotation marks included.
    static std::string quoted(std::string_view text);

private:
    std::string m_members;
};

} // namespace dd
