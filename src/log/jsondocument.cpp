#include "log/jsondocument.h"

#include "base/text.h"

namespace dd {

namespace {

enum class Surrogate : std::uint8_t { No, High, Low };

Surrogate surrogateAt(std::string_view json, std::size_t at)
{
    if (at + 6 > json.size() || json[at] != '\\' || json[at + 1] != 'u' || (json[at + 2] | 0x20) != 'd')
        return Surrogate::No;
    const auto digit = static_cast<char>(json[at + 3] | 0x20);
    if (contains(std::string_view("89ab"), digit))
        return Surrogate::High;
    return contains(std::string_view("cdef"), digit) ? Surrogate::Low : Surrogate::No;
}

std::string withValidUnicode(std::string_view original)
{
    std::string json = qs(original).toStdString();
    for (auto at = json.find('\\'); at != std::string::npos; at = json.find('\\', at + 2)) {
        const Surrogate half = surrogateAt(json, at);
        if (half == Surrogate::High && surrogateAt(json, at + 6) == Surrogate::Low)
            at += 6;
        else if (half != Surrogate::No)
            json.replace(at + 2, 4, "fffd");
    }
    return json;
}

} // namespace

std::optional<simdjson::dom::object> parseObject(std::string_view json)
{
    thread_local simdjson::dom::parser parser;
    thread_local std::string padded;
    const auto parse = [](std::string_view text, simdjson::dom::object &object) {
        if (padded.size() < text.size() + simdjson::SIMDJSON_PADDING)
            padded.resize(text.size() + simdjson::SIMDJSON_PADDING);
        text.copy(padded.data(), text.size());
        return parser.parse(padded.data(), text.size(), false).get(object);
    };
    simdjson::dom::object object;
    auto error = parse(json, object);
    if (error == simdjson::UTF8_ERROR || error == simdjson::STRING_ERROR)
        error = parse(withValidUnicode(json), object);
    return error ? std::nullopt : std::optional(object);
}

} // namespace dd
