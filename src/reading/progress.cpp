#include "reading/progress.h"

#include <algorithm>
#include <array>
#include <utility>

namespace dd {

namespace {

constexpr std::array ProgressNames{"started", "done", "failed", "blocked", "declined"};

} // namespace

bool Progress::meetsAll(std::size_t criteria) const
{
    return state == Done && upTo(criteria).met.size() == criteria;
}

Progress Progress::upTo(std::size_t criteria) const
{
    Progress less = *this;
    std::erase_if(less.met, [&](int number) { return std::cmp_greater(number, criteria); });
    return less;
}

const char *nameOf(Progress::State state)
{
    return ProgressNames[state];
}

std::optional<Progress::State> progressNamed(std::string_view name)
{
    const auto *found = std::ranges::find(ProgressNames, name);
    return found == ProgressNames.end()
               ? std::nullopt
               : std::optional(static_cast<Progress::State>(found - ProgressNames.begin()));
}

} // namespace dd
