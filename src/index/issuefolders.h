#pragma once

#include "base/hashmap.h"
#include "index/keys.h"

#include <mutex>

namespace dd {

class Projection;

/// The index groups lines into numbered *folders*. Any set of folders that includes the common one makes a
/// valid Excerpt.
using Folder = std::uint32_t;
/// The folder that every excerpt includes: the project's structure, and the records that govern it.
inline constexpr Folder CommonFolder = 0;
/// Not a real folder. If a key leads here, no excerpt will do.
inline constexpr Folder NoFolder = (1U << (64 - IndexKeyBits)) - 1;

/// Gives each issue of a whole projection a folder, whether or not the issue is on a board. One whose events
/// also affect another node, as when two lines claim one id, goes into the common folder.
class IssueFolders
{
public:
    explicit IssueFolders(const Projection &whole);

    /// The common folder for what is no issue.
    Folder ofKey(IndexKey key) const { return valueOr(m_byKey, key, CommonFolder); }
    Folder ofId(std::string_view id) const { return ofKey(keyOfRef(id)); }
    Folder ofEvent(const Event &event) const { return m_byEvent[event.index]; }
    /// Every node that an event is about.
    const tsl::robin_map<IndexKey, Folder> &byKey() const { return m_byKey; }
    /// One more than the greatest.
    Folder count() const { return m_count; }

private:
    void findTangles(const Event &event);
    void tangle(std::string_view id);

    const Projection &m_whole;
    tsl::robin_map<IndexKey, Folder> m_byKey;
    std::mutex m_tangling;
    std::vector<Folder> m_byEvent;
    Folder m_count = 1;
};

} // namespace dd
