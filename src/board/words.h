#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

namespace dd {

/// Whether a text is being indexed or is a query.
enum class WordsFor : std::uint8_t { Index, Query };

/// Cuts text into search terms, ignoring case, width and accents, and calls `use` with each. Scripts that use
/// no spaces give overlapping pairs of characters, and single characters too when indexing.
void forEachWord(std::string_view text, WordsFor purpose, const std::function<void(std::string_view)> &use);

} // namespace dd
