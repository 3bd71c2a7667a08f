#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace dd {

/// The part of a long list that a caller asks for. By default that is all of it.
struct Page {
    static constexpr std::size_t Unlimited = std::size_t(1) << 30;

    std::size_t limit = Unlimited;
    std::size_t offset = 0;

    std::size_t end() const { return offset + limit; }

    template <class T>
#if __has_cpp_attribute(gnu::no_dangling)
    // GCC 14 would take the result to point into the page.
    [[gnu::no_dangling]]
#endif
    std::span<const T> of(const std::vector<T> &all) const
    {
        return std::span(all).first(std::min(end(), all.size())).subspan(std::min(offset, all.size()));
    }

    bool operator==(const Page &) const = default;
};

} // namespace dd
