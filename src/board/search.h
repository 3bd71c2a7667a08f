#pragma once

#include "board/state.h"
#include "log/eventlog.h"

#include <functional>

namespace dd {

/// An issue that matches a search.
struct SearchHit {
    const Node *issue = nullptr;
    /// The title, description or comment that matches best.
    const Event *text = nullptr;
    double score = 0;
};

/// Ranked full-text search (BM25) over titles, descriptions and comments. Only the texts that are now on the
/// given board affect the results or their order, so a search of the cleared board reveals nothing about
/// uncleared lines.
class SearchIndex
{
public:
    /// Which issues it covers. How rare a word is depends on that.
    enum class Scope : std::uint8_t { Everything, OpenNotes };

    /// Catches up with a board, whose events must outlive the index. The same `version` must mean the same
    /// board. It reads only the texts that it has not read before.
    void update(const Board &board, Scope scope, std::uint64_t version);
    /// Whether to search the notes or all other issues.
    enum class Among : std::uint8_t { Notes, Others };
    /// Calls `use` with each hit, best first, until it returns false. An issue matches if it has any word of
    /// the query, or a word that differs from one only in a short ending.
    void search(std::string_view query, Among among, const std::function<bool(const SearchHit &)> &use) const;

private:
    /// How often a word occurs in a text. A form with another ending counts half.
    struct Posting {
        Index text;
        float count;
    };
    /// In order of their texts.
    using Postings = std::vector<Posting>;
    /// A text that has been read. It has no issue while it is not on the board.
    struct Text {
        Index issue = NoIndex;
        /// How many occurrences give half the highest score. That is more in a long text, and fewer in a
        /// title.
        float saturation = 0;
    };
    /// What was last seen of a node.
    struct Seen {
        const Event *titled = nullptr, *described = nullptr;
        /// Nothing if it is not searched.
        std::optional<Among> among;

        bool operator==(const Seen &) const = default;
    };
    /// A word of a query.
    struct Term {
        std::span<const Posting> postings;
        double rarity = 0;

        double scoreOf(const Posting &posting, const Text &text) const;
    };

    Index numberOf(const Event &event, bool isTitle);
    std::vector<Index> findChanges(Scope scope);
    std::vector<const Event *> textsOf(const Node &issue) const;
    /// `merged` keeps the postings of a word that has several forms.
    Term termFor(const std::string &word, std::deque<Postings> &merged) const;
    const Event *bestText(const Node &issue, std::span<const Term> terms) const;

    const Board *m_board = nullptr;
    std::uint64_t m_version = 0;
    HashMap<std::string, Postings> m_words;
    /// The words by their first few bytes.
    HashMap<std::string, std::vector<std::string>> m_stems;
    std::vector<Text> m_texts;
    std::size_t m_textsOnBoard = 0;
    tsl::robin_map<const Event *, Index> m_numbers;
    /// By the rows of the board's tables.
    std::vector<Seen> m_nodes;
    std::vector<std::vector<Index>> m_textsOfNodes;
    std::vector<std::pair<const Event *, Index>> m_comments;
};

} // namespace dd
