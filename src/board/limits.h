#pragma once

#include "base/result.h"

#include <string_view>

namespace dd {

enum class Field : std::uint8_t {
    Title,
    IssueDescription,
    BoardDescription,
    LaneDescription,
    Comment,
    Tag,
    Name,
    AttachmentName,
    Reason,
};

/// Epiq's limit for a field, in UTF-16 units.
std::size_t limitOf(Field field);
inline constexpr std::size_t MostLabelsAtCreation = 20;

/// The text as Epiq would store it in that field, or why it cannot be stored.
Result<std::string> cleanText(Field field, std::string_view text);

} // namespace dd
