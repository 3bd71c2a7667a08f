#pragma once

#include <cstdint>

namespace dd {

/// The helper reads a JSON array of `{name, text}`, where `name` is a file's name or a language's. For each
/// line of each text it writes a line of numbers, three for a span: start, length and style. A line of `=`
/// ends a text.
enum class SyntaxStyle : std::uint8_t { Plain, Keyword, String, Comment, Number, Type, Function, Attention };

} // namespace dd
