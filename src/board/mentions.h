#pragma once

#include "board/state.h"

#include <functional>
#include <string_view>

namespace dd {

struct Mention {
    /// Empty unless it was written as LABEL#REF.
    std::string_view label;
    std::string_view ref;
    /// The whole of it, as a part of the text.
    std::string_view text;
};

/// Each word that has the shape of a ref. Only capitals count, or too many ordinary words would.
void forEachMention(std::string_view text, const std::function<void(const Mention &)> &use);
/// In its description and its comments.
void forEachMentionIn(const Board &board, const Node &issue, const std::function<void(const Mention &)> &use);

} // namespace dd
