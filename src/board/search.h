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

/// Ranked full-text search (BM25) over titles, descriptions and comments. It indexes every line of a log, but
/// only the texts that are now on the given board affect the results or their order. So a search of the
/// cleared board reveals nothing about uncleared lines.
class SearchIndex
{
public:
    /// Catches up with a log and its board. The same `version` must mean the same board.
    void update(const EventLog &log, const Board &board, std::uint64_t version);

    /// Whether to search the notes or all other issues.
    enum class Among : std::uint8_t { Notes, Others };
    /// Calls `use` with each hit, best first, until it returns false. An issue matches if it has any word of
    /// the query, or a word that differs from one only in a short ending.
    void search(std::string_view query, Among among, const std::function<bool(const SearchHit &)> &use) const;

private:
    /// How often a word occurs in the text of the event with this index.
    struct Posting {
        std::uint32_t event;
        std::uint32_t count;
    };
    using Postings = std::vector<Posting>;
    /// A text that is on the board now.
    struct Text {
        const Event *event;
        Index issue, serial;
        float weight, length;
    };

    void add(const Event &event);
    void addTexts(const Node &issue);
    /// Adds to `counts` how often the term occurs in each text, where a form with another ending counts half.
    /// Returns how many texts have it.
    std::size_t countOccurrences(std::string_view term, std::vector<float> &counts) const;

    HashMap<std::string, Postings> m_words;
    std::vector<std::uint32_t> m_lengths;
    const Board *m_board = nullptr;
    std::uint64_t m_version = 0;
    /// Issue by issue, with the notes first.
    std::vector<Text> m_texts;
    std::size_t m_noteTexts = 0;
    /// Each event's place in `m_texts`, by the event's index.
    std::vector<Index> m_textOf;
};

} // namespace dd
