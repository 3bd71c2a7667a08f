#include "base/jsonwriter.h"

#include <vector>

namespace dd {

std::string JsonWriter::quoted(std::string_view text)
{
    std::string json = "\"";
    for (const char c : text) {
        switch (c) {
        case '"': json += "\\\""; break;
        case '\\': json += "\\\\"; break;
        case '\b': json += "\\b"; break;
        case '\f': json += "\\f"; break;
        case '\n': json += "\\n"; break;
        case '\r': json += "\\r"; break;
        case '\t': json += "\\t"; break;
        default:
            if (const auto byte = static_cast<std::uint8_t>(c); byte < 0x20)
                json += "\\u00" + toHex({&byte, 1});
            else
                json += c;
        }
    }
    return json + '"';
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
    std::vector<std::string> hex;
    hex.reserve(values.size());
    for (const auto &value : values)
        hex.push_back(toHex(value));
    return texts(key, hex);
}

JsonWriter &JsonWriter::merge(const JsonWriter &other)
{
    if (!m_members.empty() && !other.m_members.empty())
        m_members += ',';
    m_members += other.m_members;
    return *this;
}

} // namespace dd
