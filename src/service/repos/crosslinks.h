#pragma once

#include "service/repos/linkedboards.h"
#include "service/write/intent.h"

namespace dd {

/// One end of a link, wherever it lies.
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

struct CrossLink {
    LinkEnd from, to;
    std::string kind;
    /// Whether it is recorded in this project, and so can be removed here.
    bool ours = true;
};

/// The links that touch a linked project, whether they are recorded here or there. Links to issues that are
/// known to be gone are left out. Empty for a gatekeeper.
class CrossLinks
{
public:
    CrossLinks() = default;
    /// `board` stands for this project.
    CrossLinks(Session &session, const Board &board);

    const std::deque<CrossLink> &all() const { return m_links; }
    std::vector<const CrossLink *> of(const Node &issue) const { return valueOr(m_byIssue, issue.id); }
    const std::vector<std::shared_ptr<LinkedBoard>> &boards() const { return m_boards; }

private:
    std::vector<std::shared_ptr<LinkedBoard>> m_boards;
    std::deque<CrossLink> m_links;
    HashMap<std::string_view, std::vector<const CrossLink *>> m_byIssue;
};

/// Replaces each LABEL#REF among the ends of an intent's links by the id that a Link gives it.
Result<> resolveForeignEnds(Session &session, Intent &intent);

} // namespace dd
