#include "desktop/inbox/shownparts.h"

#include <algorithm>

namespace dd {

void ShownParts::add(qreal from, qreal to)
{
    if (from >= to || to <= 0 || from >= 1)
        return;
    std::erase_if(m_parts, [&](const auto &part) {
        if (part.second < from || part.first > to)
            return false;
        from = std::min(from, part.first);
        to = std::max(to, part.second);
        return true;
    });
    m_parts.insert(std::ranges::upper_bound(m_parts, std::pair(from, to)), {from, to});
}

qreal ShownParts::firstGap() const
{
    return m_parts.empty() || m_parts.front().first > 0 ? 0 : std::min<qreal>(m_parts.front().second, 1);
}

} // namespace dd
