#pragma once

#include "platform/native.h"

#include <span>
#include <vector>

/// Helpers that speed up lists of a million items, where most of the time goes to page faults and cache
/// misses.
namespace dd {

inline void prefetch([[maybe_unused]] const void *address)
{
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

/// Reserves room for at least `count` items, with some to spare, and asks for it in large pages.
template <class T>
void reserveLarge(std::vector<T> &list, std::size_t count)
{
    if (count <= list.capacity())
        return;
    std::vector<T> larger;
    larger.reserve(std::max(count + count / 8, list.capacity() * 2));
    const std::span room = std::as_writable_bytes(std::span(larger.data(), larger.capacity()));
    platform::preferLargePages(room.data(), room.size());
    larger.assign(std::make_move_iterator(list.begin()), std::make_move_iterator(list.end()));
    list.swap(larger);
}

} // namespace dd
