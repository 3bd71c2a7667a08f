#include "board/search.h"

#include "board/memory.h"
#include "board/queries.h"
#include "board/words.h"

#include <cmath>
#include <set>

namespace dd {

namespace {

constexpr std::size_t ShortestStem = 4;

/// A stand-in for stemming that favours no language: words that differ only in a short ending.
bool haveOneStem(std::string_view a, std::string_view b)
{
    constexpr std::size_t LongestEnding = 3;
    const auto shared = static_cast<std::size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
    return shared >= ShortestStem && std::max(a.size(), b.size()) - shared <= LongestEnding &&
           std::min(a.size(), b.size()) - shared <= 1;
}

} // namespace

Index SearchIndex::numberOf(const Event &event, bool isTitle)
{
    const auto [entry, isNew] = m_numbers.try_emplace(&event, static_cast<Index>(m_texts.size()));
    const Index text = entry->second;
    if (!isNew)
        return text;
    float length = 0;
    std::string key;
    forEachWord(event.text, WordsFor::Index, [&](std::string_view word) {
        ++length;
        Postings &postings = m_words[key.assign(word)];
        if (postings.empty() && word.size() >= ShortestStem)
            m_stems[key.substr(0, ShortestStem)].push_back(key);
        if (postings.empty() || postings.back().text != text)
            postings.push_back({text, 0});
        ++postings.back().count;
    });
    constexpr float Saturation = 1.2F;
    constexpr float UsualLength = 40;
    constexpr float TitleWeight = 3;
    m_texts.push_back(
        {NoIndex, Saturation * (0.25F + 0.75F * length / UsualLength) / (isTitle ? TitleWeight : 1)});
    return text;
}

std::vector<const Event *> SearchIndex::textsOf(const Node &issue) const
{
    std::vector texts{issue.titled};
    if (issue.described)
        texts.push_back(issue.described);
    for (const Index comment : issue.comments) {
        if (!m_board->comments[comment].deleted)
            texts.push_back(m_board->comments[comment].written);
    }
    return texts;
}

/// The rows of the nodes whose texts may not be the same. A fork can even give a row to another node.
std::vector<Index> SearchIndex::findChanges(Scope scope)
{
    const Board &board = *m_board;
    std::vector<Index> changed;
    m_nodes.resize(std::max(m_nodes.size(), board.nodes.size()));
    for (Index row = 0; row < m_nodes.size(); ++row) {
        Seen seen;
        if (const Node *node = row < board.nodes.size() ? &board.nodes[row] : nullptr;
            node && node->kind == NodeKind::Issue && isVisible(board, *node)) {
            const Among among = isNote(board, *node) ? Among::Notes : Among::Others;
            if (scope == Scope::Everything || (among == Among::Notes && !isClosed(board, *node)))
                seen = {node->titled, node->described, among};
        }
        if (std::exchange(m_nodes[row], seen) != seen)
            changed.push_back(row);
    }
    m_comments.resize(std::max(m_comments.size(), board.comments.size()), {nullptr, NoIndex});
    for (Index row = 0; row < m_comments.size(); ++row) {
        const Remark *comment = row < board.comments.size() ? &board.comments[row] : nullptr;
        const auto now = comment && !comment->deleted ? std::pair(comment->written, comment->issue)
                                                      : std::pair<const Event *, Index>(nullptr, NoIndex);
        if (const auto before = std::exchange(m_comments[row], now); before != now)
            changed.insert(changed.end(), {before.second, now.second});
    }
    std::ranges::sort(changed);
    changed.erase(std::ranges::unique(changed).begin(), changed.end());
    std::erase(changed, NoIndex);
    return changed;
}

void SearchIndex::update(const Board &board, Scope scope, std::uint64_t version)
{
    if (scope == Scope::Everything)
        board.want(Wants::WholeLog);
    for (const Node *lane : board.wants() ? lanesInBoardOrder(board, false) : Nodes()) {
        if (parentOf(board, *lane).title == MemoryTitle)
            board.wants()->lanes.emplace(lane->id);
    }
    if (m_board == &board && m_version == version)
        return;
    m_board = &board;
    m_version = version;
    const std::vector<Index> changed = findChanges(scope);
    m_textsOfNodes.resize(m_nodes.size());
    for (const Index row : changed) {
        for (const Index text : std::exchange(m_textsOfNodes[row], {})) {
            m_texts[text].issue = NoIndex;
            --m_textsOnBoard;
        }
    }
    for (const Index row : changed) {
        for (const Event *event :
             m_nodes[row].among ? textsOf(board.nodes[row]) : std::vector<const Event *>()) {
            const Index text =
                m_textsOfNodes[row].emplace_back(numberOf(*event, event == m_nodes[row].titled));
            m_texts[text].issue = row;
            ++m_textsOnBoard;
        }
    }
}

double SearchIndex::Term::scoreOf(const Posting &posting, const Text &text) const
{
    return rarity * posting.count / (posting.count + text.saturation);
}

SearchIndex::Term SearchIndex::termFor(const std::string &word, std::deque<Postings> &merged) const
{
    Term term;
    if (const auto exact = m_words.find(word); exact != m_words.end())
        term.postings = exact->second;
    for (const std::string &form : valueOr(m_stems, word.substr(0, ShortestStem))) {
        if (form == word || !haveOneStem(form, word))
            continue;
        Postings both;
        auto known = term.postings.begin();
        for (const Posting &posting : m_words.at(form)) {
            for (; known != term.postings.end() && known->text <= posting.text; ++known)
                both.push_back(*known);
            if (both.empty() || both.back().text != posting.text)
                both.push_back({posting.text, 0});
            both.back().count += posting.count / 2;
        }
        both.insert(both.end(), known, term.postings.end());
        term.postings = merged.emplace_back(std::move(both));
    }
    const auto isOnBoard = [this](const Posting &posting) { return m_texts[posting.text].issue != NoIndex; };
    const auto matching = static_cast<double>(m_textsOnBoard == m_texts.size()
                                                  ? std::ssize(term.postings)
                                                  : std::ranges::count_if(term.postings, isOnBoard));
    term.rarity = std::log(1 + (static_cast<double>(m_textsOnBoard) - matching + 0.5) / (matching + 0.5));
    return term;
}

const Event *SearchIndex::bestText(const Node &issue, std::span<const Term> terms) const
{
    return std::ranges::max(textsOf(issue), {}, [&](const Event *event) {
        const Index text = m_numbers.at(event);
        double score = 0;
        for (const Term &term : terms) {
            for (const Posting &posting : std::ranges::equal_range(term.postings, text, {}, &Posting::text))
                score += term.scoreOf(posting, m_texts[text]);
        }
        return score;
    });
}

void SearchIndex::search(std::string_view query, Among among,
                         const std::function<bool(const SearchHit &)> &use) const
{
    constexpr std::size_t MostTerms = 24;
    if (std::ranges::find(m_nodes, among, &Seen::among) == m_nodes.end())
        return;
    std::set<std::string> words;
    forEachWord(query, WordsFor::Query, [&](std::string_view word) {
        if (words.size() < MostTerms)
            words.emplace(word);
    });
    std::deque<Postings> merged;
    std::vector<Term> terms;
    // By row. A term counts once for an issue, by its best text, so that a long thread does not win by
    // length.
    std::vector<float> scores(m_nodes.size());
    std::vector<float> best(m_nodes.size() + 1);
    for (const std::string &word : words) {
        const Term &term = terms.emplace_back(termFor(word, merged));
        for (const Posting &posting : term.postings) {
            const Text &text = m_texts[posting.text];
            float &score = best[std::min<std::size_t>(text.issue, scores.size())];
            score = std::max(score, static_cast<float>(term.scoreOf(posting, text)));
        }
        for (std::size_t row = 0; row < scores.size(); ++row)
            scores[row] += std::exchange(best[row], 0.0F);
    }

    std::vector<std::pair<float, Index>> ranked;
    for (Index row = 0; row < scores.size(); ++row) {
        if (scores[row] > 0 && m_nodes[row].among == among)
            ranked.emplace_back(scores[row], row);
    }
    // Few hits are mostly wanted, so they are sorted a page at a time. Of equals, the newer issue comes
    // first.
    for (std::size_t first = 0, end = 0; first < ranked.size(); first = end) {
        end = std::min(ranked.size(), 8 * first + 64);
        const auto rest = std::span(ranked).subspan(first);
        std::ranges::partial_sort(rest, rest.begin() + static_cast<std::ptrdiff_t>(end - first),
                                  std::greater());
        for (const auto &[score, row] : rest.first(end - first)) {
            if (!use({&m_board->nodes[row], bestText(m_board->nodes[row], terms), score}))
                return;
        }
    }
}

} // namespace dd
