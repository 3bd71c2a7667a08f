#include "trust/displaced.h"

namespace dd {

Anchors findDisplaced(const EventLog &log, const Events &sequence, Records &seals)
{
    std::vector<std::pair<std::string_view, std::string_view>> pairs;
    // From the end of the order, counting from 1.
    HashMap<std::string_view, std::size_t> depths;
    std::erase_if(seals, [&](const Record *seal) {
        const Event *line = log.find(seal->lines.front());
        const Event *anchor = log.find(seal->after.front());
        if (!line || !anchor)
            return false;
        pairs.emplace_back(line->id, anchor->id);
        depths[line->id] = depths[anchor->id] = 0;
        return true;
    });
    for (std::size_t depth = 1, left = depths.size(); left > 0 && depth <= sequence.size(); ++depth) {
        if (const auto found = depths.find(sequence[sequence.size() - depth]->id); found != depths.end()) {
            found.value() = depth;
            --left;
        }
    }
    Anchors anchors;
    for (const auto &[line, anchor] : pairs) {
        if (depths[anchor] > 0 && depths[line] > depths[anchor])
            anchors.emplace(line, anchor);
    }
    return anchors;
}

} // namespace dd
