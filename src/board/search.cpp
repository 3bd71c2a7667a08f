#include "board/search.h"

#include "board/queries.h"
#include "board/words.h"

#include <cmath>
#include <set>

namespace dd {

namespace {

struct LiveText {
    const Event *event;
    Index issue;
    float weight;
};

std::vector<LiveText> liveTexts(const Board &board)
{
    constexpr float TitleWeight = 3;
    std::vector<LiveText> texts;
    for (const Node &node : board.nodes) {
        if (node.kind != NodeKind::Issue || !isVisible(board, node))
            continue;
        const Index issue = board.nodes.indexOf(node);
        texts.push_back({node.titled, issue, TitleWeight});
        if (node.described)
            texts.push_back({node.described, issue, 1});
        for (const Index comment : node.comments) {
            if (!board.comments[comment].deleted)
                texts.push_back({board.comments[comment].written, issue, 1});
        }
    }
    return texts;
}

} // namespace

void SearchIndex::add(const Event &event)
{
    std::uint32_t &length = m_lengths.emplace_back(0);
    if (!event.readable() || (event.spec().subject != Thing::Node && event.spec().subject != Thing::Comment))
        return;
    std::string key;
    forEachWord(event.text, WordsFor::Index, [&](std::string_view word) {
        ++length;
        Postings &postings = m_words[key.assign(word)];
        if (postings.empty() || postings.back().event != event.index)
            postings.push_back({event.index, 0});
        ++postings.back().count;
    });
}

void SearchIndex::countOccurrences(std::string_view term, std::vector<float> &counts) const
{
    // A stand-in for stemming that favours no language: words that differ only in a short ending.
    constexpr std::size_t ShortestStem = 4;
    constexpr std::size_t LongestEnding = 3;
    for (const auto &[word, postings] : m_words) {
        const auto shared = static_cast<std::size_t>(std::ranges::mismatch(word, term).in1 - word.begin());
        const bool exact = word == term;
        const bool sameStem = shared >= ShortestStem &&
                              std::max(word.size(), term.size()) - shared <= LongestEnding &&
                              std::min(word.size(), term.size()) - shared <= 1;
        if (!exact && !sameStem)
            continue;
        for (const Posting &posting : postings)
            counts[posting.event] += static_cast<float>(posting.count) * (exact ? 1.0F : 0.5F);
    }
}

std::vector<SearchHit> SearchIndex::search(const EventLog &log, const Board &board, std::string_view query)
{
    constexpr std::size_t MostTerms = 24;
    constexpr double Saturation = 1.2;
    constexpr double UsualLength = 40;
    while (m_lengths.size() < log.size())
        add(*log.events()[m_lengths.size()]);
    std::set<std::string> terms;
    forEachWord(query, WordsFor::Query, [&](std::string_view word) {
        if (terms.size() < MostTerms)
            terms.emplace(word);
    });

    const std::vector<LiveText> texts = liveTexts(board);
    std::vector<double> textScores(texts.size());
    std::vector<double> issueScores(board.nodes.size());
    std::vector<double> best(board.nodes.size());
    std::vector<float> counts;
    for (const std::string &term : terms) {
        counts.assign(log.size(), 0);
        countOccurrences(term, counts);
        const auto matching = static_cast<double>(std::ranges::count_if(
            texts, [&](const LiveText &text) { return counts[text.event->index] > 0; }));
        const double rarity =
            std::log(1 + (static_cast<double>(texts.size()) - matching + 0.5) / (matching + 0.5));
        // A term counts once for an issue, by its best text, so that a long thread does not win by length.
        std::ranges::fill(best, 0);
        for (std::size_t i = 0; i < texts.size(); ++i) {
            const std::uint32_t event = texts[i].event->index;
            if (counts[event] == 0)
                continue;
            const double count = counts[event] * texts[i].weight;
            const double score =
                rarity * count / (count + Saturation * (0.25 + 0.75 * m_lengths[event] / UsualLength));
            textScores[i] += score;
            best[texts[i].issue] = std::max(best[texts[i].issue], score);
        }
        std::ranges::transform(issueScores, best, issueScores.begin(), std::plus());
    }

    std::vector<SearchHit> hits;
    double bestOfIssue = 0;
    for (std::size_t i = 0; i < texts.size(); ++i) {
        const Node *issue = &board.nodes[texts[i].issue];
        if (textScores[i] == 0)
            continue;
        if (hits.empty() || hits.back().issue != issue) {
            hits.push_back({issue, nullptr, issueScores[texts[i].issue]});
            bestOfIssue = 0;
        }
        if (textScores[i] > std::exchange(bestOfIssue, std::max(bestOfIssue, textScores[i])))
            hits.back().text = texts[i].event;
    }
    std::ranges::sort(hits, [](const SearchHit &a, const SearchHit &b) {
        return std::tie(a.score, a.issue->serial) > std::tie(b.score, b.issue->serial);
    });
    return hits;
}

} // namespace dd
