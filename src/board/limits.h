#pragma once

#include "base/result.h"

#include <string_view>

/// Epiq's limits on the length and shape of the texts that users write.
namespace dd {

/// The kinds of text, each with a limit of its own.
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
/// How many tags, and how many assignees, an issue may be created with.
inline constexpr std::size_t MostLabelsAtCreation = 20;

/// Returns the text as Epiq would store it in that field. Fails if it is too long, or is empty and must not
/// be.
Result<std::string> cleanText(Field field, std::string_view text);

} // namespace dd
