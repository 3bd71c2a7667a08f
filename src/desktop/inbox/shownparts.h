#pragma once

#include <QtGlobal>

#include <vector>

namespace dd {

/// Which parts of one block have been on screen, as fractions of its height.
class ShownParts
{
public:
    void add(qreal from, qreal to);
    /// Where the first part that has not been shown begins. 1 if there is none.
    qreal firstGap() const;

private:
    /// In order, and apart from each other.
    std::vector<std::pair<qreal, qreal>> m_parts;
};

} // namespace dd
