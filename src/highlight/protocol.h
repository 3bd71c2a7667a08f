#pragma once

#include <cstdint>

/// The protocol of `deaddrop-highlight`, the helper program that colours source code for the window. It reads
/// a JSON array of `{name, text}`, where `name` is a file's name or a language's. For each line of each text
/// it writes a line of numbers, three for each coloured span: start, length and style. A line of `=` ends a
/// text.
namespace dd {

/// The kinds of token that get a colour of their own.
enum class SyntaxStyle : std::uint8_t { Plain, Keyword, String, Comment, Number, Type, Function, Attention };

} // namespace dd
