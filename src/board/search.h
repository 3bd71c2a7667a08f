#pragma once

#include "board/state.h"
#include "log/eventlog.h"

#include <functional>

namespace dd {

struct SearchHit {
    const Node *issue = nullptr;
    /// The title, description or comment that matches best.
    const Event *text = nullptr;
    double score = 0;
};

/// Ranked full-text search (BM25) over titles, descriptions and comments. It indexes every line of a log,
/// but only the texts that are on the given board now take any part in a result or its order.
class SearchIndex
{
public:
    /// Catches up with a log and its board. The same `version` must mean the same board.
    void update(const EventLog &log, const Board &board, std::uint64_t version);

    enum class Among : std::uint8_t { Notes, Others };
    /// Hands over hits, best first, until `use` returns false. Any word may match, and so may a longer form
    /// of it.
    void search(std::string_view query, Among among, const std::function<bool(const SearchHit &)> &use) const;

private:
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
    /// Adds up how often the term and its other forms occur in each text, those counting for less than the
    /// term itself, and returns how many texts have any.
    std::size_t countOccurrences(std::string_view term, std::vector<float> &counts) const;

    HashMap<std::string, Postings> m_words;
    std::vector<std::uint32_t> m_lengths;
    const Board *m_board = nullptr;
    std::uint64_t m_version = 0;
    /// Issue by issue, with the notes first.
    std::vector<Text> m_texts;
    std::size_t m_noteTexts = 0;
    /// By an event's index.
    std::vector<Index> m_textOf;
};

} // namespace dd
