#include "base/jsonwriter.h"

#include <algorithm>

namespace dd {

std::string JsonWriter::quoted(std::string_view text)
{
    const auto needsEscape = [](char c) {
        return c == '"' || c == '\\' || static_cast<std::uint8_t>(c) < 0x20;
    };
    std::string json = "\"";
    json.reserve(text.size() + 2);
    for (;;) {
        const auto plain = static_cast<std::size_t>(std::ranges::find_if(text, needsEscape) - text.begin());
        json += text.substr(0, plain);
        if (plain == text.size())
            break;
        const auto byte = static_cast<std::uint8_t>(text[plain]);
        text.remove_prefix(plain + 1);
        switch (byte) {
        case '"': json += "\\\""; break;
        case '\\': json += "\\\\"; break;
        case '\b': json += "\\b"; break;
        case '\f': json += "\\f"; break;
        case '\n': json += "\\n"; break;
        case '\r': json += "\\r"; break;
        case '\t': json += "\\t"; break;
        default: json += "\\u00" + toHex({&byte, 1});
        }
    }
    json += '"';
    return json;
}

JsonWriter &JsonWriter::raw(std::string_view key, std::string_view json)
{
    if (!m_members.empty())
        m_members += ',';
    m_members.append(quoted(key)).append(":").append(json);
    return *this;
}

JsonWriter &JsonWriter::text(std::string_view key, std::string_view value)
{
    return raw(key, quoted(value));
}

JsonWriter &JsonWriter::number(std::string_view key, std::int64_t value)
{
    return raw(key, std::to_string(value));
}

JsonWriter &JsonWriter::flag(std::string_view key, bool value)
{
    return raw(key, value ? "true" : "false");
}

JsonWriter &JsonWriter::texts(std::string_view key, std::span<const std::string> values)
{
    std::string json;
    for (const auto &value : values)
        json.append(json.empty() ? "" : ",").append(quoted(value));
    return raw(key, '[' + json + ']');
}

JsonWriter &JsonWriter::digests(std::string_view key, std::span<const Digest> values)
{
    std::string json = "[";
    for (const auto &value : values)
        json.append(json.size() == 1 ? "\"" : ",\"").append(toHex(value)).append("\"");
    return raw(key, json.append("]"));
}

JsonWriter &JsonWriter::merge(const JsonWriter &other)
{
    if (!m_members.empty() && !other.m_members.empty())
        m_members += ',';
    m_members += other.m_members;
    return *this;
}

} // namespace dd
