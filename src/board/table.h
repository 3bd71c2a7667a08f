#pragma once

#include "base/keyindex.h"
#include "board/wants.h"

#include <cstring>
#include <deque>

namespace dd {

/// A row's position in a Table.
using Index = KeyIndex::Place;
inline constexpr Index NoIndex = KeyIndex::Nowhere;

/// A list of rows that can be looked up by id, kept in order of first appearance. It supports savepoints:
/// after `save`, each row is copied the first time that it is accessed for writing, so that `restore` can put
/// it back.
template <class Row>
class Table
{
public:
    /// Where it notes what is looked for in vain. Null unless it is of an excerpt.
    Wants *wants = nullptr;

    Index indexOf(std::string_view id) const
    {
        const Index index = m_byId.find(id, ids());
        if (wants && index == NoIndex)
            wants->things.emplace(id);
        return index;
    }
    Index indexOf(const Row &row) const { return static_cast<Index>(&row - m_rows.data()); }
    const Row *find(std::string_view id) const { return at(indexOf(id)); }
    const Row *at(Index index) const { return index == NoIndex ? nullptr : &m_rows[index]; }
    const Row &operator[](Index index) const { return m_rows[index]; }
    Row &operator[](Index index)
    {
        if (!m_savepoints.empty() && index < m_isCopied.size() && !m_isCopied[index]) {
            m_isCopied[index] = true;
            m_savepoints.back().before.emplace_back(index, m_rows[index]);
        }
        return m_rows[index];
    }
    auto begin() const { return m_rows.begin(); }
    auto end() const { return m_rows.end(); }
    std::size_t size() const { return m_rows.size(); }

    /// Narrows the search for a ref: returns every row whose id may end as `text` does, ignoring case. The
    /// caller must check each, since some will not.
    std::vector<const Row *> endingLike(std::string_view text) const
    {
        if (wants)
            wants->things.emplace(text);
        std::vector<const Row *> rows;
        const std::uint32_t wanted = endingOf(text);
        // Going through them all is quicker than sorting them, until it has been done many times.
        constexpr int SearchesWorthSorting = 32;
        if (++m_searches > SearchesWorthSorting &&
            m_endings.size() - m_byEnding.size() > m_endings.size() / 64) {
            m_byEnding.clear();
            for (Index i = 0; i < m_endings.size(); ++i)
                m_byEnding.emplace_back(m_endings[i], i);
            std::ranges::sort(m_byEnding);
            m_searches = 0;
        }
        for (const std::uint32_t ending : std::set<std::uint32_t>{wanted, 0}) {
            for (const auto &[same, i] : std::ranges::equal_range(m_byEnding, ending, {}, &Ending::first))
                rows.push_back(&m_rows[i]);
        }
        std::ranges::sort(rows);
        for (std::size_t i = m_byEnding.size(); i < m_endings.size(); ++i) {
            if (m_endings[i] == wanted || m_endings[i] == 0)
                rows.push_back(&m_rows[i]);
        }
        return rows;
    }

    /// Returns the index of the row with this id, adding an empty row if the id is new. Adding invalidates
    /// references to rows.
    Index intern(std::string_view id)
    {
        const Index index = m_byId.add(id, static_cast<Index>(m_rows.size()), ids());
        if (index == m_rows.size()) {
            reserveLarge(m_rows, m_rows.size() + 1);
            m_rows.push_back({id});
            m_endings.push_back(endingOf(id));
            reserveLarge(m_shortIds, m_rows.size());
            ShortId &copy = m_shortIds.emplace_back();
            copy.size = static_cast<std::uint8_t>(
                id.size() <= copy.bytes.size() ? id.copy(copy.bytes.data(), id.size()) : 0);
        }
        return index;
    }

    void save()
    {
        m_savepoints.push_back({m_rows.size(), {}});
        m_isCopied.assign(m_rows.size(), false);
    }

    /// Undoes everything since the latest savepoint, and drops that.
    void restore()
    {
        Savepoint &savepoint = m_savepoints.back();
        // A row may have been copied again after a later savepoint was dropped, and the first copy counts.
        for (auto copy = savepoint.before.rbegin(); copy != savepoint.before.rend(); ++copy)
            m_rows[copy->first] = std::move(copy->second);
        for (; m_rows.size() > savepoint.size; m_rows.pop_back())
            m_byId.remove(m_rows.back().id, indexOf(m_rows.back()));
        m_endings.resize(m_rows.size());
        if (m_byEnding.size() > m_rows.size())
            std::erase_if(m_byEnding,
                          [this](const Ending &ending) { return ending.second >= m_rows.size(); });
        m_shortIds.resize(m_rows.size());
        m_savepoints.pop_back();
        m_isCopied.assign(m_savepoints.empty() ? 0 : m_savepoints.back().size, false);
    }

    void forgetOldestSavepoint() { m_savepoints.pop_front(); }

private:
    struct Savepoint {
        std::size_t size = 0;
        std::vector<std::pair<Index, Row>> before;
    };

    /// A copy of a row's id, if it is short enough. The id itself is in the journal, where reading it would
    /// miss the processor's cache.
    struct ShortId {
        std::array<char, 31> bytes{};
        std::uint8_t size = 0;
    };

    /// The last four bytes without their case; 0 unless they are ASCII.
    static std::uint32_t endingOf(std::string_view id)
    {
        std::uint32_t ending = 0;
        if (id.size() < sizeof(ending))
            return 0;
        std::memcpy(&ending, id.data() + id.size() - sizeof(ending), sizeof(ending));
        return (ending & 0x80808080U) == 0 ? ending | 0x20202020U : 0;
    }

    auto ids() const
    {
        return [this](Index index) {
            const ShortId &copy = m_shortIds[index];
            return copy.size > 0 ? std::string_view(copy.bytes.data(), copy.size) : m_rows[index].id;
        };
    }

    std::vector<Row> m_rows;
    std::vector<std::uint32_t> m_endings;
    /// The first so many of those with their rows, sorted; and how often they were searched since.
    using Ending = std::pair<std::uint32_t, Index>;
    mutable std::vector<Ending> m_byEnding;
    mutable int m_searches = 0;
    std::vector<ShortId> m_shortIds;
    KeyIndex m_byId;
    std::deque<Savepoint> m_savepoints;
    std::vector<bool> m_isCopied;
};

} // namespace dd
