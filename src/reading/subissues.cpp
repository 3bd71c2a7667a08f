#include "reading/subissues.h"

#include "base/text.h"
#include "reading/readiness.h"

#include <map>
#include <set>

namespace dd {

namespace {

Nodes subIssuesOf(const Reader &reader, const Node &issue)
{
    Nodes children;
    for (const Link *link : reader.linksOf(issue)) {
        if (link->kind == "parent-of" && link->from == issue.id)
            children.push_back(reader.board().node(link->to));
    }
    return children;
}

/// Adds an issue and what is below it. Links may form loops, or give an issue two parents, so each is taken
/// once.
class Nester
{
public:
    using Children = std::function<Nodes(const Node &)>;

    Nester(Children childrenOf, const QSet<QString> &folded, std::size_t most)
        : m_childrenOf(std::move(childrenOf)), m_folded(folded), m_most(most)
    {
    }

    void add(const Node &top)
    {
        struct Step {
            NestedIssue row;
            bool isHidden;
        };
        for (std::vector<Step> steps{{{&top, 0}, false}}; !steps.empty() && rows.size() < m_most;) {
            const auto [row, isHidden] = steps.back();
            steps.pop_back();
            if (!m_taken.insert(row.issue).second)
                continue;
            if (!isHidden)
                rows.push_back(row);
            const Nodes children = m_childrenOf(*row.issue);
            const bool hides = isHidden || (!children.empty() && m_folded.contains(qs(row.issue->id)));
            for (auto child = children.rbegin(); child != children.rend(); ++child)
                steps.push_back({{*child, row.depth + 1}, hides});
        }
    }

    std::vector<NestedIssue> rows;

private:
    Children m_childrenOf;
    const QSet<QString> &m_folded;
    std::size_t m_most;
    std::set<const Node *> m_taken;
};

} // namespace

SubIssueCount countSubIssues(const Reader &reader, const Node &issue)
{
    SubIssueCount count;
    for (const Node *child : subIssuesOf(reader, issue)) {
        ++count.total;
        count.done += isDone(reader.board(), *child) ? 1 : 0;
    }
    return count;
}

std::vector<NestedIssue> nested(const Reader &reader, const Nodes &issues, const QSet<QString> &folded)
{
    const std::set<const Node *> listed(issues.begin(), issues.end());
    std::map<const Node *, Nodes> children;
    Nodes tops;
    for (const Node *issue : issues) {
        const Nodes parents = sourcesOf(reader, *issue, "parent-of");
        const auto parent =
            std::ranges::find_if(parents, [&](const Node *one) { return listed.contains(one); });
        (parent == parents.end() ? tops : children[*parent]).push_back(issue);
    }
    Nester nester([&](const Node &issue) { return valueOr(children, &issue); }, folded, issues.size());
    // The second pass finds those that are in a loop.
    for (const Nodes &pass : {tops, issues}) {
        for (const Node *issue : pass)
            nester.add(*issue);
    }
    return std::move(nester.rows);
}

std::vector<NestedIssue> descendantsOf(const Reader &reader, const Node &issue, std::size_t most)
{
    const QSet<QString> none;
    Nester nester([&](const Node &parent) { return subIssuesOf(reader, parent); }, none, most + 1);
    nester.add(issue);
    nester.rows.erase(nester.rows.begin());
    return std::move(nester.rows);
}

} // namespace dd
