#pragma once

#include <array>
#include <cstdint>

namespace dd {

/// What a relay asks of a person, which decides the verbs that it offers. One that is of several kinds counts
/// as the last of them here.
enum class RelayKind : std::uint8_t { Other, Import, Report, Proposal, Question, Result, Order, Plan };

inline const char *nameOf(RelayKind kind)
{
    return std::array{"other", "import", "report", "proposal", "question", "result", "order", "plan"}
        [static_cast<std::size_t>(kind)];
}

} // namespace dd
