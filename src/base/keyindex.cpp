#include "base/keyindex.h"

#include <bit>

namespace dd {

void KeyIndex::grow(std::size_t count)
{
    const std::size_t size = std::bit_ceil(count * 8 / 5 + 8);
    const std::vector<Slot> old = std::exchange(m_slots, {});
    reserveLarge(m_slots, size);
    m_slots.resize(size);
    for (const Slot &slot : old) {
        if (slot.place == Nowhere)
            continue;
        std::size_t at = slot.hash & mask();
        while (m_slots[at].place != Nowhere)
            at = (at + 1) & mask();
        m_slots[at] = slot;
    }
}

void KeyIndex::remove(std::string_view key, Place place)
{
    std::size_t gap = hashOf(key) & mask();
    while (m_slots[gap].place != place)
        gap = (gap + 1) & mask();
    // A later slot of the run moves into the gap unless that would put it before its own start.
    for (std::size_t at = (gap + 1) & mask(); m_slots[at].place != Nowhere; at = (at + 1) & mask()) {
        if (((at - m_slots[at].hash) & mask()) >= ((at - gap) & mask())) {
            m_slots[gap] = m_slots[at];
            gap = at;
        }
    }
    m_slots[gap] = {};
    --m_count;
}

} // namespace dd
