#pragma once

#include "base/digest.h"

#include <tsl/robin_map.h>
#include <tsl/robin_set.h>

/// Hash maps and sets that stay fast when an adversary chooses the keys.
namespace dd {

/// A hash function with a random seed for each process, so that someone who can push to the repository cannot
/// choose keys that collide. The order of iteration therefore differs between runs, and must never affect a
/// result.
struct SeededHash {
    std::size_t operator()(std::string_view bytes) const;
    std::size_t operator()(const Digest &digest) const { return (*this)(bytesOf(digest)); }
};

template <class Key, class Value>
using HashMap =
    tsl::robin_map<Key, Value, SeededHash, std::equal_to<Key>, std::allocator<std::pair<Key, Value>>, true>;

template <class Key>
using HashSet = tsl::robin_set<Key, SeededHash, std::equal_to<Key>, std::allocator<Key>, true>;

/// The value under `key`, or `fallback`.
template <class Map, class Key>
typename Map::mapped_type valueOr(const Map &map, const Key &key,
                                  const typename Map::mapped_type &fallback = {})
{
    const auto found = map.find(key);
    return found == map.end() ? fallback : found->second;
}

} // namespace dd
