#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

namespace dd {

enum class WordsFor : std::uint8_t { Index, Query };

/// Cuts text into search terms, folded for case, width and accents. Scripts that use no spaces give
/// overlapping pairs of characters, and for an index single characters too.
void forEachWord(std::string_view text, WordsFor purpose, const std::function<void(std::string_view)> &use);

} // namespace dd
