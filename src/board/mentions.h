#pragma once

#include "board/state.h"

#include <functional>
#include <string_view>

/// Finds the issue refs that a text mentions.
namespace dd {

/// A ref found in a text, as REF or LABEL#REF.
struct Mention {
    /// The linked project's label. Empty for a plain REF.
    std::string_view label;
    std::string_view ref;
    /// The whole mention, as a view into the searched text.
    std::string_view text;
};

/// Calls `use` for each word that has the shape of a ref, whether or not such an issue exists. Only capitals
/// count, or too many ordinary words would.
void forEachMention(std::string_view text, const std::function<void(const Mention &)> &use);
/// Calls `use` for each mention in an issue's description and comments.
void forEachMentionIn(const Board &board, const Node &issue, const std::function<void(const Mention &)> &use);

} // namespace dd
