#include "reading/links.h"

#include "base/text.h"
#include "board/queries.h"
#include "log/ids.h"

namespace dd {

LinkIndex::LinkIndex(std::vector<Link> links) : m_links(std::move(links))
{
    for (const Link &link : m_links) {
        if (!link.removed && !link.isForeign()) {
            m_byIssue[link.from].push_back(&link);
            m_byIssue[link.to].push_back(&link);
        }
    }
}

LinkIndex LinkIndex::with(std::span<const Link> later) const
{
    std::vector<Link> links = m_links;
    for (const Link &link : later)
        putLink(links, link);
    return LinkIndex(std::move(links));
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
