#pragma once

#include "desktop/inbox/pageblock.h"
#include "desktop/inbox/shownparts.h"

#include <QHash>

namespace dd {

/// Which blocks have been on screen, by their keys. Nothing is decided until all its blocks have been, whole.
class ReadingLog
{
public:
    /// One block as a frame drew it. `from` and `to` are the edges of the view, in pixels from the block's
    /// top.
    struct Sighting {
        qreal from = 0, to = 0, height = 0;
        /// Whatever else decides how the block is laid out.
        qreal width = 0;
        bool isExact = false;
    };
    /// A block of a part, and the fraction of its height where the unread stretch begins.
    struct Place {
        int row = 0;
        qreal fraction = 0;
    };

    void note(const QString &key, const Sighting &sighting);
    void forget(const PagePart &part);
    /// Nothing if all of the part has been read.
    std::optional<Place> firstUnread(const PagePart &part) const;

private:
    struct Seen {
        ShownParts parts;
        Sighting layout;
    };

    QHash<QString, Seen> m_blocks;
};

} // namespace dd
