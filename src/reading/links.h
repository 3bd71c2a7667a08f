#pragma once

#include "base/hashmap.h"
#include "base/result.h"
#include "board/link.h"
#include "board/state.h"

#include <QString>

#include <deque>
#include <memory>

namespace dd {

/// The label by which this project's own repository is named, as in workflow#REF.
inline constexpr const char *WorkflowLabel = "workflow";

/// A project's links, found by the issue at either end.
class LinkIndex
{
public:
    LinkIndex() = default;
    /// Starts as `base`, which must outlive it and which it leaves as it is.
    explicit LinkIndex(const LinkIndex *base) : m_base(base), m_hasParents(base->m_hasParents) {}
    LinkIndex(LinkIndex &&) noexcept = default;
    LinkIndex &operator=(LinkIndex &&) noexcept = default;

    /// Adds a link, or a removal, in place of any earlier word on it.
    void put(Link link);
    /// Those that stand, and stay within the project.
    std::vector<const Link *> of(std::string_view issue) const;
    /// False only if no issue has a parent.
    bool hasParents() const { return m_hasParents; }
    /// Puts a link, unless it is of a kind that must not loop, and would close a loop on that board.
    Result<> putUnlessLoop(const Link &link, const Board &board);

private:
    /// The last word on each, removals included.
    std::vector<const Link *> wordsOn(std::string_view issue) const;
    Link *ownWordOn(const Link &link) const;

    const LinkIndex *m_base = nullptr;
    std::deque<Link> m_links;
    HashMap<std::string_view, std::vector<Link *>> m_byIssue;
    bool m_hasParents = false;
};

/// One end of a link, in whichever project it lies.
struct LinkEnd {
    /// As in a Link of ours.
    std::string id;
    /// Empty for this project.
    QString label;
    /// Null if the project is out of reach.
    const Board *board = nullptr;
    const Node *issue = nullptr;

    QString ref() const;
    /// An issue that is out of reach is not known to be done.
    bool isDone() const;
};

/// A link with an end in another project.
struct CrossLink {
    LinkEnd from, to;
    std::string kind;
    /// Whether it is recorded in this project, and so can be removed here.
    bool ours = true;
};

/// The boards of linked projects, and the links that touch them, whether those are recorded here or there.
class CrossLinks
{
public:
    struct Project {
        QString label;
        std::shared_ptr<const Board> board;
    };

    void add(Project project) { m_projects.push_back(std::move(project)); }
    void add(CrossLink link);

    const std::vector<Project> &projects() const { return m_projects; }
    const std::deque<CrossLink> &all() const { return m_links; }
    /// For an issue of this project.
    std::vector<const CrossLink *> of(const Node &issue) const { return valueOr(m_byIssue, issue.id); }

private:
    std::vector<Project> m_projects;
    std::deque<CrossLink> m_links;
    HashMap<std::string_view, std::vector<const CrossLink *>> m_byIssue;
};

} // namespace dd
