#pragma once

#include "base/sectionfile.h"
#include "index/indexbuilder.h"
#include "store/store.h"

#include <set>

namespace dd {

/// The index: a cache file that says where each issue's lines lie in the journal, so that a command can read
/// an excerpt instead of the whole log. Open it with `resume`, call the `include` functions for what is
/// needed, and then take the `excerpt`. An `include` function returns false if only the whole log will do.
class IssueIndex
{
public:
    /// Facts about the whole log that are saved with the index, because an excerpt cannot tell them.
    struct Facts {
        /// Whether any alarm stood, and how many had been dismissed.
        std::uint64_t hadAlarms = 0, dismissals = 0;
    };

    /// Writes the index from the projection of the store's whole journal. A failure is not reported, since it
    /// only makes the next process slower.
    static void save(Store &store, const Projection &whole, Facts facts);
    /// Opens the saved index, and makes the store's journal, which must be unread, skip the part that it
    /// covers. Null unless there is an index for this root that fits the journal.
    static std::unique_ptr<IssueIndex> resume(Store &store, const std::optional<PublicKey> &root);
    /// Removes the saved index if the journal has been damaged since it was saved. The journal must have been
    /// read whole.
    static void dropIfUnsound(const Store &store);

    const Facts &facts() const { return m_facts; }
    /// Includes everything that the lines added since the index was saved could affect.
    bool includeNewLines();
    bool includeIssues(std::span<const std::string> refsOrIds);
    bool includeOpenIssues();
    /// With the notes, and the open issues that an order may be linked to.
    bool includeOpenOrders();
    /// How many indexed events back from the end the earliest parent of a new event lies.
    std::size_t forkDepth() const { return m_unbroken - 1; }
    /// Whether more is included than at the last `excerpt`.
    bool hasGrown() const { return m_hasGrown; }
    /// Reads the included lines from the journal. Nothing if the index or any of those lines is damaged.
    std::optional<Excerpt> excerpt();

private:
    explicit IssueIndex(const Store &store);
    bool include(IndexBuilder::Folder folder);
    bool includeListed(std::size_t section);
    bool includeKeys(std::vector<IndexBuilder::Key> keys);
    bool includeAllAfter(std::string_view parent);

    Journal &m_journal;
    std::string m_project;
    SectionFile m_file;
    Facts m_facts;
    std::vector<IndexBuilder::KeyEntry> m_recent;
    std::set<IndexBuilder::Folder> m_folders;
    std::size_t m_events = 0, m_records = 0, m_unbroken = 0;
    HashSet<std::string> m_newIds;
    bool m_hasGrown = true;
};

} // namespace dd
