#pragma once

// Private to this layer: simdjson's header is slow to compile.
#include <optional>
#include <simdjson.h>
#include <string_view>

namespace dd {

/// Parses a JSON object, valid until this thread's next call. Invalid UTF-8 and lone surrogates, which
/// JavaScript accepts and simdjson does not, read as U+FFFD.
std::optional<simdjson::dom::object> parseObject(std::string_view json);

} // namespace dd
