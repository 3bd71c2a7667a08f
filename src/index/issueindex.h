#pragma once

#include "base/sectionfile.h"
#include "index/indexbuilder.h"
#include "store/store.h"

#include <set>

namespace dd {

/// The cache from which excerpts are made: an IndexBuilder, with each line's place in the journal. An open
/// one gathers the folders that its reader needs. Every `include` returns false if only the whole log will
/// do.
class IssueIndex
{
public:
    /// What its writer knew, and an excerpt cannot tell.
    struct Facts {
        /// Whether any alarm stood, and how many had been dismissed.
        std::uint64_t hadAlarms = 0, dismissals = 0;
    };

    /// From the projection of the store's whole journal. Failing is no error: the next process is only
    /// slower.
    static void save(Store &store, const Projection &whole, Facts facts);
    /// Null unless one is saved for this root, and the store's unread journal could be resumed with it.
    static std::unique_ptr<IssueIndex> resume(Store &store, const std::optional<PublicKey> &root);
    /// Removes the saved one if the journal, which has been read whole, has been damaged since.
    static void dropIfUnsound(const Store &store);

    const Facts &facts() const { return m_facts; }
    /// For what the journal has gained since the index was saved.
    bool includeNewLines();
    bool includeIssues(std::span<const std::string> refsOrIds);
    bool includeOpenIssues();
    /// How many of the indexed events the new ones reach back over.
    std::size_t forkDepth() const { return m_unbroken - 1; }
    /// Whether more is included than at the last `excerpt`.
    bool hasGrown() const { return m_hasGrown; }
    /// Nothing if the index or the lines that it leads to are damaged.
    std::optional<Excerpt> excerpt();

private:
    explicit IssueIndex(const Store &store);
    bool include(IndexBuilder::Folder folder);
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
