#include "desktop/board/cardmodel.h"

#include "base/text.h"

namespace dd {

CardModel::Mark CardModel::doubtAbout(const IssueSummary &issue, bool isProtected)
{
    if (!isProtected || issue.trust >= Trust::Cleared)
        return NoMark;
    return issue.awaitsAdoption ? NotAdopted : issue.trust == Trust::Agent ? NotApproved : Unverified;
}

CardModel::MarkedCard CardModel::marked(const IssueCard &issue, const Extras &extras)
{
    MarkedCard card{issue};
    if (const Mark doubt = issue.proposed.isEmpty() ? doubtAbout(issue, extras.isProtected) : Proposed;
        doubt != NoMark)
        card.marks << doubt;
    if (!issue.priority.isEmpty() && issue.priority != "normal")
        card.marks << Priority;
    if (!issue.due.isEmpty())
        card.marks << (issue.overdue ? Overdue : Due);
    if (issue.estimate > 0)
        card.marks << Estimate;
    if (issue.hasOpenResult())
        card.marks << Result;
    if (issue.blocked)
        card.marks << Blocked;
    if (issue.holding.claim != ClaimState::None)
        card.marks << (issue.holding.claim == ClaimState::Stale ? Silent : Claimed);
    if (const auto found = extras.sizes.find(issue.id); found != extras.sizes.end()) {
        card.size = found->second;
        card.marks << (card.size.added + card.size.removed > 0 ? ChangedLines : Commits);
    }
    if (issue.subIssues.total > 0)
        card.marks << SubIssues;
    if (issue.comments > 0)
        card.marks << Comments;
    return card;
}

void CardModel::setCards(const std::vector<IssueCard> &issues, const Extras &extras)
{
    std::vector<MarkedCard> cards;
    cards.reserve(issues.size());
    for (const IssueCard &issue : issues)
        cards.push_back(marked(issue, extras));
    setItems(cards, [](const MarkedCard &card) { return card.issue.id; });
}

QVariant CardModel::valueOf(int row, int role) const
{
    const auto &[issue, size, marks] = itemAt<MarkedCard>(row);
    switch (role) {
    case RefRole: return issue.ref;
    case TitleRole: return issue.title;
    case TagsRole: return issue.tags;
    case AssigneesRole: return issue.assignees;
    case MovedRole: return isoTime(issue.moved);
    case MarksRole: return QVariant::fromValue(marks);
    case HolderRole: return issue.holding.holder;
    case CommentsRole: return issue.comments;
    case CommitsRole: return size.commits;
    case AddedRole: return size.added;
    case RemovedRole: return size.removed;
    case PriorityRole: return issue.priority;
    case DueRole: return issue.due;
    case EstimateRole: return issue.estimate;
    case ResultRole: return QString(issue.progress ? nameOf(issue.progress->state) : "");
    case SubIssuesRole: return QStringLiteral("%1/%2").arg(issue.subIssues.done).arg(issue.subIssues.total);
    default: return {};
    }
}

} // namespace dd
