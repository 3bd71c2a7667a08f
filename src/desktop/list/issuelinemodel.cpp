#include "desktop/list/issuelinemodel.h"

#include "base/text.h"

namespace dd {

void IssueLineModel::setIssues(const Listed &listed, bool isProtected)
{
    std::vector<IssueLine> lines;
    lines.reserve(listed.issues.size());
    for (const ListedIssue<IssueCard> &row : listed.issues) {
        const CardModel::Mark mark = !row.issue.proposed.isEmpty() ? CardModel::Proposed
                                     : row.issue.hasOpenResult()   ? CardModel::Result
                                     : row.issue.blocked           ? CardModel::Blocked
                                                         : CardModel::doubtAbout(row.issue, isProtected);
        const bool startsGroup = listed.isGrouped && (lines.empty() || lines.back().group != row.group);
        lines.push_back({row.issue, mark, row.group, startsGroup,
                         listed.depths.empty() ? 0 : listed.depths[lines.size()],
                         listed.folded.contains(row.issue.id)});
    }
    setItems(lines, [](const IssueLine &line) { return line.issue.id; });
}

QVariant IssueLineModel::valueOf(int row, int role) const
{
    const auto &[issue, mark, group, startsGroup, depth, isFolded] = itemAt<IssueLine>(row);
    switch (role) {
    case RefRole: return issue.ref;
    case TitleRole: return issue.title;
    case LaneRole: return issue.lane;
    case TagsRole: return issue.tags;
    case AssigneesRole: return issue.assignees.join(", ");
    case MovedRole: return isoTime(issue.moved);
    case CreatedRole: return isoTime(issue.created);
    case ClosedRole: return issue.closed;
    case MarkRole: return static_cast<int>(mark);
    case GroupRole: return group;
    case StartsGroupRole: return startsGroup;
    case PriorityRole: return issue.priority;
    case DueRole: return issue.due;
    case OverdueRole: return issue.overdue;
    case EstimateRole: return issue.estimate;
    case ResultRole: return QString(issue.progress ? nameOf(issue.progress->state) : "");
    case DepthRole: return depth;
    case FoldedRole: return isFolded;
    case SubIssuesRole: return issue.subIssues.total;
    case SubIssuesDoneRole: return issue.subIssues.done;
    default: return {};
    }
}

} // namespace dd
