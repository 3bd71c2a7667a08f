#pragma once

#include "base/sectionfile.h"
#include "board/wants.h"
#include "index/indexfile.h"

namespace dd {

/// Reads the index: a cache file that says where each issue's lines lie in the journal, so that a command can
/// read an excerpt instead of the whole log. Open it with `resume`, `include` what is needed, and then take
/// the `excerpt`.
class IssueIndex
{
public:
    /// Opens the saved index, and makes the store's journal, which must be unread, skip the part that it
    /// covers. Null unless there is an index for this root that fits the journal.
    static std::unique_ptr<IssueIndex> resume(Store &store, const std::optional<PublicKey> &root);

    /// Whether an excerpt will do. `Outdated` says that a new index might.
    enum class Fit : std::uint8_t { Fits, NeedsWhole, Outdated };

    const IndexFacts &facts() const { return m_facts; }
    /// Includes everything that the lines added since the index was saved could affect.
    Fit includeNewLines();
    Fit include(const Wants &wants);
    /// Includes what makes a key a member, and its latest record.
    Fit includeSigner(const PublicKey &key);
    /// How many indexed events back from the end the earliest parent of a new event lies.
    std::size_t forkDepth() const { return m_unbroken - 1; }
    /// Whether more is included than at the last `excerpt`.
    bool hasGrown() const { return m_hasGrown; }
    /// Reads the included lines from the journal. Nothing if the index or any of those lines is damaged.
    std::optional<Excerpt> excerpt();
    /// The relays that wait on the issues which are not included. Want `Watched` first.
    std::vector<Tally> talliesLeftOut() const;
    /// How many issues of a lane on the shared board are not included. Want the lane's start.
    std::size_t issuesLeftOut(std::string_view lane) const;

private:
    explicit IssueIndex(const Store &store);
    void includeFolder(Folder folder);
    void includeListed(std::size_t section);
    /// Calls `use` with each entry that has one of the keys.
    void lookUp(std::vector<IndexKey> keys, const std::function<void(IndexEntry)> &use);
    void includeKeys(std::vector<IndexKey> keys);
    void includeThings(const HashSet<std::string> &things);
    void includeAllAfter(std::string_view parent);
    /// The first of a lane's sections, if it had any issue.
    std::optional<std::size_t> sectionOfLane(std::string_view lane) const;
    /// Whether its issues are sure to be where the lanes' lists have them.
    bool isAsIndexed(Folder folder) const;
    void includeStart(std::size_t section, std::size_t count);
    void includeEnd(std::size_t section);
    void includeGroups(unsigned groups);
    void fallShort(Fit fit) { m_fit = std::max(m_fit, fit); }

    Journal &m_journal;
    std::string m_project;
    SectionFile m_file;
    IndexFacts m_facts;
    std::vector<IndexEntry> m_recent;
    /// Those that are included, and those of them that new lines bear on.
    tsl::robin_set<Folder> m_folders, m_touched;
    std::size_t m_events = 0, m_records = 0, m_unbroken = 0;
    HashSet<std::string> m_newIds;
    Fit m_fit = Fit::Fits;
    /// Whether new lines change what is in the common folder, and whether they exclude anything.
    bool m_changesCommon = false, m_excludes = false;
    bool m_hasGrown = true;
};

} // namespace dd
