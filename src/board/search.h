#pragma once

#include "board/state.h"
#include "log/eventlog.h"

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
    /// Catches up with the log first. Best first. Any word may match, and so may a longer form of it.
    std::vector<SearchHit> search(const EventLog &log, const Board &board, std::string_view query);

private:
    struct Posting {
        std::uint32_t event;
        std::uint32_t count;
    };
    using Postings = std::vector<Posting>;

    void add(const Event &event);
    /// How often the term and its other forms occur in each event; they count for less than the term itself.
    void countOccurrences(std::string_view term, std::vector<float> &counts) const;

    HashMap<std::string, Postings> m_words;
    std::vector<std::uint32_t> m_lengths;
};

} // namespace dd
