#include "reading/links.h"

#include "base/text.h"
#include "board/queries.h"
#include "log/ids.h"

#include <map>

namespace dd {

Link *LinkIndex::ownWordOn(const Link &link) const
{
    const auto from = m_byIssue.find(link.from);
    const auto to = m_byIssue.find(link.to);
    if (from == m_byIssue.end() || to == m_byIssue.end())
        return nullptr;
    const std::vector<Link *> &fewer = from->second.size() < to->second.size() ? from->second : to->second;
    const auto same = std::ranges::find_if(fewer, [&](const Link *other) {
        return other->from == link.from && other->to == link.to && other->kind == link.kind;
    });
    return same == fewer.end() ? nullptr : *same;
}

void LinkIndex::put(Link link)
{
    m_hasParents = m_hasParents || link.kind == "parent-of";
    if (Link *earlier = ownWordOn(link)) {
        earlier->removed = link.removed;
        earlier->label = std::move(link.label);
        return;
    }
    Link &added = m_links.emplace_back(std::move(link));
    m_byIssue[added.from].push_back(&added);
    m_byIssue[added.to].push_back(&added);
}

std::vector<const Link *> LinkIndex::wordsOn(std::string_view issue) const
{
    std::vector<const Link *> words = m_base ? m_base->wordsOn(issue) : std::vector<const Link *>();
    std::erase_if(words, [this](const Link *word) { return ownWordOn(*word); });
    if (const auto own = m_byIssue.find(issue); own != m_byIssue.end())
        words.insert(words.end(), own->second.begin(), own->second.end());
    return words;
}

std::vector<const Link *> LinkIndex::of(std::string_view issue) const
{
    std::vector<const Link *> links = wordsOn(issue);
    std::erase_if(links, [](const Link *link) { return link->removed || link->isForeign(); });
    return links;
}

Result<> LinkIndex::putUnlessLoop(const Link &link, const Board &board)
{
    const bool isLoopAllowed =
        link.removed ||
        !contains(std::array<std::string_view, 3>{"blocks", "parent-of", "supersedes"}, link.kind);
    // Each issue reached from the link's far end, with the one that it was reached from.
    std::map<std::string_view, std::string_view> reached{{link.to, {}}};
    for (std::deque<std::string_view> queue{link.to};
         !isLoopAllowed && !queue.empty() && !reached.contains(link.from); queue.pop_front()) {
        // An excerpt has the links of only the issues that are looked for.
        (void)board.node(queue.front());
        for (const Link *next : wordsOn(queue.front())) {
            if (next->from == queue.front() && next->kind == link.kind && !next->removed &&
                reached.emplace(next->to, next->from).second)
                queue.push_back(next->to);
        }
    }
    if (!reached.contains(link.from)) {
        put(link);
        return {};
    }
    QStringList loop;
    for (std::string_view at = link.from; !at.empty(); at = reached[at])
        loop.prepend(qs(refOf(at)));
    return fail(ErrorCode::Cycle,
                Msg::tr("That link would close a loop: %1.")
                    .arg(shortened(loop.last() + " → " + loop.join(" → "), 300)),
                Msg::tr("Remove one of the other links first."));
}

QString LinkEnd::ref() const
{
    return (label.isEmpty() ? QString() : label + u'#') + qs(refOf(id));
}

bool LinkEnd::isDone() const
{
    return issue && dd::isDone(*board, *issue);
}

void CrossLinks::add(CrossLink link)
{
    const CrossLink &added = m_links.emplace_back(std::move(link));
    if (const LinkEnd &own = added.from.label.isEmpty() ? added.from : added.to; own.label.isEmpty())
        m_byIssue[own.issue->id].push_back(&added);
}

} // namespace dd
