#pragma once

#include <cstdint>

namespace dd {

/// What a comment asks of a person. Its author's seal says so.
enum class Attention : std::uint8_t { None, Report, Question };

} // namespace dd
