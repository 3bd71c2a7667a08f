#pragma once

#include "base/hashmap.h"
#include "base/memory.h"
#include "base/parallel.h"

#include <limits>

namespace dd {

/// A compact hash index that maps a key to its position (its "place") in a list that the caller owns. It
/// stores no keys: each function takes a `keyAt(place)` callback that reads one from the list. A slot is a
/// quarter the size of a HashMap's, and the bulk operations prefetch slots, which matters at a million keys.
class KeyIndex
{
public:
    using Place = std::uint32_t;
    static constexpr Place Nowhere = std::numeric_limits<Place>::max();

    /// Returns the place of `key`, or `Nowhere`.
    template <class KeyAt>
    Place find(std::string_view key, const KeyAt &keyAt) const
    {
        return m_slots.empty() ? Nowhere : m_slots[slotOf(hashOf(key), key, keyAt)].place;
    }

    /// Indexes `key` at `place` and returns `place`. If the key is already indexed, it changes nothing and
    /// returns the earlier place.
    template <class KeyAt>
    Place add(std::string_view key, Place place, const KeyAt &keyAt)
    {
        reserve(m_count + 1);
        return put(hashOf(key), key, place, keyAt);
    }

    /// Indexes the places from `first` up to `end`. For each one whose key is already indexed, it calls
    /// `onRepeat(place, earlier)` instead.
    template <class KeyAt, class OnRepeat>
    void addAll(std::size_t first, std::size_t end, const KeyAt &keyAt, const OnRepeat &onRepeat)
    {
        reserve(m_count + end - first);
        std::vector<std::uint32_t> hashes(end - first + Ahead);
        inParallel(end - first, Grain, [&](std::size_t from, std::size_t to) {
            for (std::size_t i = from; i < to; ++i) {
                prefetch(keyAt(static_cast<Place>(first + std::min(i + Ahead, to - 1))).data());
                hashes[i] = hashOf(keyAt(static_cast<Place>(first + i)));
            }
        });
        for (auto place = static_cast<Place>(first); place < end; ++place) {
            prefetch(&m_slots[hashes[place - first + Ahead] & mask()]);
            if (const Place holder = put(hashes[place - first], keyAt(place), place, keyAt); holder != place)
                onRepeat(place, holder);
        }
    }

    /// Looks up the keys `wanted(0)` to `wanted(count - 1)` in parallel, and returns their places.
    template <class Wanted, class KeyAt>
    std::vector<Place> findAll(std::size_t count, const Wanted &wanted, const KeyAt &keyAt) const
    {
        std::vector<Place> places(count, Nowhere);
        inParallel(m_slots.empty() ? 0 : count, Grain, [&](std::size_t from, std::size_t to) {
            for (std::size_t i = from; i < to; ++i) {
                prefetch(wanted(std::min(i + Ahead, to - 1)).data());
                places[i] = hashOf(wanted(i));
            }
            for (std::size_t i = from; i < to; ++i) {
                prefetch(&m_slots[places[std::min(i + Ahead, to - 1)] & mask()]);
                if (const Place likely = m_slots[places[std::min(i + Ahead / 2, to - 1)] & mask()].place;
                    likely != Nowhere)
                    prefetch(keyAt(likely).data());
                places[i] = m_slots[slotOf(places[i], wanted(i), keyAt)].place;
            }
        });
        return places;
    }

    /// Removes a key, which must be indexed at that place.
    void remove(std::string_view key, Place place);
    void reserve(std::size_t count)
    {
        if (count * 8 > m_slots.size() * 5)
            grow(count);
    }

private:
    struct Slot {
        std::uint32_t hash = 0;
        Place place = Nowhere;
    };
    static constexpr std::size_t Ahead = 16, Grain = 8192;

    static std::uint32_t hashOf(std::string_view key)
    {
        return static_cast<std::uint32_t>(SeededHash()(key));
    }
    std::size_t mask() const { return m_slots.size() - 1; }
    void grow(std::size_t count);

    template <class KeyAt>
    std::size_t slotOf(std::uint32_t hash, std::string_view key, const KeyAt &keyAt) const
    {
        std::size_t at = hash & mask();
        while (m_slots[at].place != Nowhere && (m_slots[at].hash != hash || keyAt(m_slots[at].place) != key))
            at = (at + 1) & mask();
        return at;
    }

    template <class KeyAt>
    Place put(std::uint32_t hash, std::string_view key, Place place, const KeyAt &keyAt)
    {
        Slot &slot = m_slots[slotOf(hash, key, keyAt)];
        if (slot.place == Nowhere) {
            slot = {hash, place};
            ++m_count;
        }
        return slot.place;
    }

    std::vector<Slot> m_slots;
    std::size_t m_count = 0;
};

} // namespace dd
