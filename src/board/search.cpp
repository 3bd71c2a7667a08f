#include "board/search.h"

#include "board/memory.h"
#include "board/queries.h"
#include "board/words.h"

#include <cmath>
#include <set>

namespace dd {

void SearchIndex::add(const Event &event)
{
    std::uint32_t &length = m_lengths.emplace_back(0);
    if (!event.readable() ||
        (event.spec().subject != EntityKind::Node && event.spec().subject != EntityKind::Comment))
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

void SearchIndex::addTexts(const Node &issue)
{
    constexpr float TitleWeight = 3;
    const auto addText = [&](const Event *event, float weight) {
        m_textOf[event->index] = static_cast<Index>(m_texts.size());
        m_texts.push_back({event, m_board->nodes.indexOf(issue), issue.serial, weight,
                           static_cast<float>(m_lengths[event->index])});
    };
    addText(issue.titled, TitleWeight);
    if (issue.described)
        addText(issue.described, 1);
    for (const Index comment : issue.comments) {
        if (!m_board->comments[comment].deleted)
            addText(m_board->comments[comment].written, 1);
    }
}

void SearchIndex::update(const EventLog &log, const Board &board, std::uint64_t version)
{
    if (m_board == &board && m_version == version)
        return;
    m_board = &board;
    m_version = version;
    while (m_lengths.size() < log.size())
        add(*log.events()[m_lengths.size()]);
    m_texts.clear();
    m_textOf.assign(log.size(), NoIndex);
    Nodes others;
    for (const Node &node : board.nodes) {
        if (node.kind == NodeKind::Issue && isVisible(board, node))
            isNote(board, node) ? addTexts(node) : others.push_back(&node);
    }
    m_noteTexts = m_texts.size();
    for (const Node *issue : others)
        addTexts(*issue);
}

std::size_t SearchIndex::countOccurrences(std::string_view term, std::vector<float> &counts) const
{
    // A stand-in for stemming that favours no language: words that differ only in a short ending.
    constexpr std::size_t ShortestStem = 4;
    constexpr std::size_t LongestEnding = 3;
    std::size_t matching = 0;
    for (const auto &[word, postings] : m_words) {
        const auto shared = static_cast<std::size_t>(std::ranges::mismatch(word, term).in1 - word.begin());
        const bool exact = word == term;
        const bool sameStem = shared >= ShortestStem &&
                              std::max(word.size(), term.size()) - shared <= LongestEnding &&
                              std::min(word.size(), term.size()) - shared <= 1;
        if (!exact && !sameStem)
            continue;
        for (const Posting &posting : postings) {
            if (const Index text = m_textOf[posting.event]; text != NoIndex) {
                matching += counts[text] == 0 ? 1 : 0;
                counts[text] += static_cast<float>(posting.count) * (exact ? 1.0F : 0.5F);
            }
        }
    }
    return matching;
}

void SearchIndex::search(std::string_view query, Among among,
                         const std::function<bool(const SearchHit &)> &use) const
{
    constexpr std::size_t MostTerms = 24;
    constexpr double Saturation = 1.2;
    constexpr double UsualLength = 40;
    const std::size_t first = among == Among::Notes ? 0 : m_noteTexts;
    const auto texts =
        std::span(m_texts).subspan(first, among == Among::Notes ? m_noteTexts : std::dynamic_extent);
    std::set<std::string> terms;
    forEachWord(query, WordsFor::Query, [&](std::string_view word) {
        if (terms.size() < MostTerms && !texts.empty())
            terms.emplace(word);
    });

    struct Scored {
        double score = 0;
        Index serial = 0, firstText = 0;
    };
    std::vector<Scored> issues;
    for (Index i = 0; i < texts.size(); ++i) {
        if (i == 0 || texts[i].issue != texts[i - 1].issue)
            issues.push_back({0, texts[i].serial, i});
    }
    std::vector<double> textScores(texts.size());
    std::vector<float> counts;
    for (const std::string &term : terms) {
        counts.assign(m_texts.size(), 0);
        const auto matching = static_cast<double>(countOccurrences(term, counts));
        const double rarity =
            std::log(1 + (static_cast<double>(m_texts.size()) - matching + 0.5) / (matching + 0.5));
        for (Scored &issue : issues) {
            // A term counts once for an issue, by its best text, so that a long thread does not win by
            // length.
            double best = 0;
            for (Index i = issue.firstText; i < texts.size() && texts[i].serial == issue.serial; ++i) {
                const double count = counts[first + i] * texts[i].weight;
                const double score =
                    rarity * count / (count + Saturation * (0.25 + 0.75 * texts[i].length / UsualLength));
                textScores[i] += score;
                best = std::max(best, score);
            }
            issue.score += best;
        }
    }

    std::erase_if(issues, [](const Scored &issue) { return issue.score == 0; });
    const auto rank = [](const Scored &issue) { return std::pair(issue.score, issue.serial); };
    for (std::ranges::make_heap(issues, {}, rank); !issues.empty(); issues.pop_back()) {
        std::ranges::pop_heap(issues, {}, rank);
        const Scored &issue = issues.back();
        Index best = issue.firstText;
        for (Index i = best; i < texts.size() && texts[i].serial == issue.serial; ++i)
            best = textScores[i] > textScores[best] ? i : best;
        if (!use({&m_board->nodes[texts[best].issue], texts[best].event, issue.score}))
            return;
    }
}

} // namespace dd
