#pragma once

#include "base/digest.h"

#include <tsl/robin_map.h>
#include <tsl/robin_set.h>

namespace dd {

/// Seeded anew in each process, since whoever can push chooses the keys.
/// So the order of iteration must never reach a result.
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
