#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace dd {

/// How far an agent says that an order has come. It holds no text.
struct Progress {
    /// All but the first are results.
    enum State : std::uint8_t { Started, Done, Failed, Blocked, Declined };

    State state = Started;
    /// The criteria that it claims to have met, counting from 1, in order.
    std::vector<int> met;
    /// Whether a mandate lets the orders that waited for it go ahead on the agent's word.
    bool unblocks = false;

    bool isResult() const { return state != Started; }
    /// Whether it is a result other than done.
    bool fellShort() const { return isResult() && state != Done; }
    /// Whether it is done, with the first so many criteria met.
    bool meetsAll(std::size_t criteria) const;
    /// Without claims on any later criteria.
    Progress upTo(std::size_t criteria) const;
    bool operator==(const Progress &) const = default;
};

const char *nameOf(Progress::State state);
std::optional<Progress::State> progressNamed(std::string_view name);

} // namespace dd
