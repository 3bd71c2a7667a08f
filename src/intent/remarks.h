#pragma once

#include "intent/intent.h"

#include <QStringList>

namespace dd {

/// The comments that agents' reports and questions are written as.

inline constexpr std::size_t LongestReport = 40'000;
inline constexpr std::size_t MostChoices = 10, LongestChoice = 200;

/// A comment for each part of a text that is too long for one, cut at paragraphs, lines or words where it can
/// be.
Result<Intents> commentsFor(const std::string &issue, const std::string &text, Attention attention);

/// A question's choices are a numbered list at the end of its text, so that they are shown and scanned with
/// it.
Result<std::string> withChoices(const std::string &question, std::span<const std::string> choices);
QStringList choicesIn(std::string_view question);
/// The question up to its choices.
std::string_view withoutChoices(std::string_view question);

} // namespace dd
