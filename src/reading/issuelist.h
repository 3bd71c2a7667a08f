#pragma once

#include "reading/issues.h"
#include "reading/page.h"

namespace dd {

/// What a list can be sorted by. It can be grouped by those up to Trust, and by Priority.
enum class IssueColumn : std::uint8_t {
    None,
    Lane,
    Board,
    Assignee,
    Tag,
    Goal,
    Trust,
    Title,
    Created,
    Moved,
    Priority,
    Due,
    Estimate
};
/// By its name in lower case. None for any other text.
IssueColumn issueColumnNamed(std::string_view name);

/// Which issues to list, and in what order. Board order settles ties.
struct IssueSelection {
    /// As Query takes it.
    QString query;
    bool withClosed = false;
    bool onlyReady = false;
    IssueColumn sort = IssueColumn::None;
    bool reverse = false;
    IssueColumn group = IssueColumn::None;
    Page page;
    /// Whether each row names the author of its title.
    bool withAuthors = false;
    bool ignoresComments = false;

    bool operator==(const IssueSelection &) const = default;
};

/// One row of a list, around a description of the issue in any size.
template <class Description>
struct ListedIssue {
    Description issue;
    Holding holding;
    /// The heading that it goes under, if the list is grouped. Empty if it has none.
    QString group;
    QString titleAuthor;

    bool operator==(const ListedIssue &) const = default;
};

Result<Nodes> selectIssues(const Reader &reader, const IssueSelection &selection);
/// An issue's lane, board, first assignee and so on, as a heading.
QString groupOf(const Reader &reader, const Node &issue, IssueColumn column);

/// `describe` is a function such as `cardOf`.
template <class SomeReader, class Describe,
          class Row = ListedIssue<std::invoke_result_t<Describe, const SomeReader &, const Node &>>>
Result<std::vector<Row>> listIssues(const SomeReader &reader, const IssueSelection &selection,
                                    Describe describe)
{
    DD_TRY(const Nodes issues, selectIssues(reader, selection));
    std::vector<Row> rows;
    rows.reserve(issues.size());
    for (const Node *issue : issues)
        rows.push_back({describe(reader, *issue), reader.holdingOf(*issue),
                        groupOf(reader, *issue, selection.group),
                        selection.withAuthors ? reader.provenanceOf(*issue->titled).author : QString()});
    return rows;
}

} // namespace dd
