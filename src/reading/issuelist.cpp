#include "reading/issuelist.h"

#include "base/text.h"
#include "reading/query.h"
#include "reading/readiness.h"

#include <QHash>

namespace dd {

namespace {

QString firstLabelOn(const Board &board, const Node &issue, EntityKind kind)
{
    for (const Label *label : labelsOn(board, issue, kind)) {
        if (label->live)
            return qs(label->name);
    }
    return {};
}

/// Stable, so that the order before settles ties.
void sortIssues(const Reader &reader, Nodes &issues, IssueColumn column, bool reverse)
{
    using enum IssueColumn;
    if (column == None) {
        if (reverse)
            std::ranges::reverse(issues);
        return;
    }
    // Lanes and boards go in their own order, and what has no heading goes last.
    QHash<QString, std::int64_t> places;
    for (const Node *lane :
         column == Lane || column == Board ? lanesInBoardOrder(reader.board(), true) : Nodes()) {
        const QString heading = qs((column == Lane ? *lane : parentOf(reader.board(), *lane)).title);
        places.insert(heading, places.value(heading, places.size()));
    }
    const auto keyOf = [&](const Node &issue) -> std::pair<std::int64_t, QString> {
        if (column == Created)
            return {reader.timeOfCreation(*issue.created), {}};
        if (column == Moved)
            return {reader.timeOfEntry(issue), {}};
        const Fields &fields = reader.fields().of(issue.id);
        if (column == Priority)
            return {rankOfPriority(fields[FieldName::Priority]),
                    fields[FieldName::Priority].empty() ? "none" : ""};
        if (const QString estimate = qs(fields[FieldName::Estimate]); column == Estimate)
            return {estimate.isEmpty() ? std::numeric_limits<std::int64_t>::max()
                                       : qRound64(estimate.toDouble() * 100),
                    {}};
        const QString text = column == Title ? qs(issue.title) : groupOf(reader, issue, column);
        return {places.value(text, text.isEmpty() ? 1 : 0), text.toCaseFolded()};
    };
    std::vector<std::pair<std::pair<std::int64_t, QString>, const Node *>> keyed;
    for (const Node *issue : issues)
        keyed.emplace_back(keyOf(*issue), issue);
    std::ranges::stable_sort(keyed, [reverse](const auto &a, const auto &b) {
        return reverse ? b.first < a.first : a.first < b.first;
    });
    std::ranges::transform(keyed, issues.begin(), [](const auto &entry) { return entry.second; });
}

} // namespace

IssueColumn issueColumnNamed(std::string_view name)
{
    constexpr std::array<std::string_view, 13> Names{"",         "lane",  "board",   "assignee", "tag",
                                                     "goal",     "trust", "title",   "created",  "moved",
                                                     "priority", "due",   "estimate"};
    const auto *found = std::ranges::find(Names, name);
    return found == Names.end() ? IssueColumn::None : static_cast<IssueColumn>(found - Names.begin());
}

QString groupOf(const Reader &reader, const Node &issue, IssueColumn column)
{
    const Board &board = reader.board();
    switch (column) {
    case IssueColumn::Lane: return qs(parentOf(board, issue).title);
    case IssueColumn::Board: return qs(parentOf(board, parentOf(board, issue)).title);
    case IssueColumn::Assignee: return firstLabelOn(board, issue, EntityKind::Contributor);
    case IssueColumn::Tag: return firstLabelOn(board, issue, EntityKind::Tag);
    case IssueColumn::Goal: return firstLabelOn(board, issue, EntityKind::Goal);
    case IssueColumn::Trust: return qs(nameOf(reader.trustOfIssue(issue)));
    case IssueColumn::Priority: return qs(reader.fields().of(issue.id)[FieldName::Priority]);
    case IssueColumn::Due: return qs(reader.fields().of(issue.id)[FieldName::Due]);
    default: return {};
    }
}

Result<Nodes> selectIssues(const Reader &reader, const IssueSelection &selection)
{
    DD_TRY(auto query, Query::parse(selection.query));
    if (selection.ignoresComments)
        query.ignoreComments();
    const bool reorders =
        selection.sort != IssueColumn::None || selection.reverse || selection.group != IssueColumn::None;
    Nodes matches;
    const auto wantsMore = [&] { return reorders || matches.size() < selection.page.end(); };
    for (const Node *lane : lanesInBoardOrder(reader.board(), selection.withClosed || query.wantsClosed())) {
        for (const Node *issue : wantsMore() ? issuesIn(reader.board(), *lane) : Nodes()) {
            if (wantsMore() && (!selection.onlyReady || isReady(reader, *issue)) &&
                query.matches(reader, *issue))
                matches.push_back(issue);
        }
    }
    if (matches.empty())
        DD_CHECK(query.requireNoSlip());
    sortIssues(reader, matches, selection.sort, selection.reverse);
    sortIssues(reader, matches, selection.group, false);
    const auto page = selection.page.of(matches);
    return Nodes(page.begin(), page.end());
}

} // namespace dd
